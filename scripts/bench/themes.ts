import { analyse, rankOf } from '../../src/bots/analysis/analyse.ts';
import type { HandTurn } from '../../src/bots/search/evidence.ts';
import { GAMES, gameNamed, strategyOf, tacticsOf } from '../../src/catalogue.ts';
import { isDecisionAt } from '../../src/decisions.ts';
import { Match } from '../../src/match/match.ts';
import { perspectiveOf } from '../../src/match/perspective.ts';
import { ideaBehind, pairIn, situationIn, themesOf } from '../../src/themes/index.ts';
import { sum } from '../../src/util/lists.ts';
import { mean, standardError } from '../../src/util/statistics.ts';
import { grouped } from '../../src/util/text.ts';
import { sharedOut } from './threads.ts';

const DECISIONS = 1000;

interface Sample {
  /** For a clear mistake: the theme that explains it, or null. */
  readonly mistake?: string | null;
  /** By theme: what the moves that follow it are worth more than those that do not, on average. */
  readonly gains: Readonly<Record<string, number>>;
}

/** `easy` plays a round, and one of its decisions, drawn at random, is analysed. */
const sample = sharedOut('themes', async (id: string, deals) =>
  deals.flatMap((deal): Sample[] => {
    const game = gameNamed(id);
    const tactics = tacticsOf(game);
    const practice = themesOf(game).find((theme) => theme.practice)?.practice;
    const given = id === 'draw' && deal % 4 < 2 ? { players: 2 } : deal % 10 < 2 ? practice : undefined;
    // Keep these seeds for measuring: tune on others.
    const match = new Match({
      game,
      options: game.settle(given ?? {}),
      seed: `${process.env.SEEDS ?? 'bench'}-${deal}`,
      seats: [],
    });
    const decisions: number[] = [];
    while (!match.over && match.view(null).round === 1) {
      if (isDecisionAt(match, match.position)) decisions.push(match.position);
      match.play(strategyOf(game).choose('easy', match.turn()));
    }
    if (!tactics || decisions.length === 0) return [];
    const position = decisions[match.turn(0).rng(decisions.length)];
    const turn = match.turn(position) as HandTurn;
    const analysis = analyse(turn, tactics, 1);
    const situation = situationIn(perspectiveOf(match, turn.seat), position);
    const played = match.steps[position].move as HandTurn['legal'][number];
    const { clearlyWorse } = analysis[rankOf(analysis, played, (move) => tactics.effect(turn.view.table, move))];
    const gains = themesOf(game).flatMap((theme) => {
      const gaps = analysis.flatMap((better) =>
        analysis.flatMap((other) =>
          better !== other && theme.fact(pairIn(situation, better.move, other.move))
            ? better.points - other.points
            : [],
        ),
      );
      return gaps.length > 0 ? [[theme.id, mean(gaps)] as const] : [];
    });
    const mistake = clearlyWorse ? (ideaBehind(situation, analysis[0].move, played)?.theme.id ?? null) : undefined;
    return [{ mistake, gains: Object.fromEntries(gains) }];
  }),
);

export async function* themes(): AsyncGenerator<readonly string[]> {
  yield [
    'game',
    "easy's clear mistakes",
    'with a theme',
    'points gained by following each theme, and in how many positions',
  ];
  for (const game of GAMES.filter(
    ({ pureLuck, id }) => !pureLuck && (process.env.GAMES?.split(',').includes(id) ?? true),
  )) {
    const samples = await sample(game.id, Number(process.env.N ?? DECISIONS));
    const mistakes = samples.filter(({ mistake }) => mistake !== undefined);
    const named = sum(mistakes.map(({ mistake }) => Number(mistake !== null)));
    const gains = themesOf(game).flatMap(({ id }) => {
      const each = samples.flatMap((one) => one.gains[id] ?? []);
      return each.length > 1
        ? `\`${id}\` ${mean(each).toFixed(1)} ± ${(1.96 * standardError(each)).toFixed(1)} (${each.length})`
        : [];
    });
    yield [game.name, grouped(mistakes.length), `${((100 * named) / mistakes.length).toFixed(0)}%`, gains.join(', ')];
  }
}
