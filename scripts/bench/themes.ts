import type { Game, Move } from '../../src/core/game/game.ts';
import type { OptionValues } from '../../src/core/game/options.ts';
import { english } from '../../src/core/language/message.ts';
import { Match } from '../../src/core/match/match.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { shuffleInPlace } from '../../src/core/tiles/shuffle.ts';
import { mean, standardError } from '../../src/core/util/statistics.ts';
import { grouped } from '../../src/core/util/text.ts';
import { GAMES, gameNamed } from '../../src/games/catalogue.ts';
import { isDecisionAt } from '../../src/games/decisions.ts';
import { strategyOf, tacticsOf } from '../../src/games/strategies.ts';
import type { Situation } from '../../src/games/themes.ts';
import { ideaBehind, lessonsOf, pairIn, situationIn, themeNamed } from '../../src/games/themes.ts';
import type { Analysis } from '../../src/search/analysis/analyse.ts';
import { analyse, rankOf } from '../../src/search/analysis/analyse.ts';
import type { HandTurn } from '../../src/search/sampling/evidence.ts';
import type { Tactics } from '../../src/search/tactics.ts';
import { sharedOut } from './threads.ts';

/** Few of the decisions in Texas 42 are clear mistakes, so it needs more. */
const DECISIONS = { usual: 350, fortyTwo: 1400 };
const POSITIONS_A_THEME = 100;
/** A rare theme is looked for in this many rounds for each position. */
const MOST_ROUNDS_SEARCHED = 200;

/** `easy` plays a round, and its decisions come back in a random order. */
function decisionsIn(game: Game, given: OptionValues, seed: string): { match: Match; position: number }[] {
  const match = new Match({ game, options: game.settle(given), seed, seats: [] });
  const positions: number[] = [];
  while (!match.over && match.view(null).round === 1) {
    if (isDecisionAt(match, match.position)) positions.push(match.position);
    match.play(strategyOf(game).choose('easy', match.turn()));
  }
  return shuffleInPlace(positions, match.turn(0).rng).map((position) => ({ match, position }));
}

const situationAt = (match: Match, position: number): Situation =>
  situationIn(perspectiveOf(match, match.seatToMove(position)), position);

const analysisAt = (match: Match, position: number, effort: number): Analysis =>
  analyse(match.turn(position) as HandTurn, tacticsOf(match.game) as Tactics, effort);

/** For each clear mistake, whether a theme explains it. */
const explained = sharedOut('mistakes', async (id: string, deals) =>
  deals.flatMap((deal): boolean[] => {
    const game = gameNamed(id);
    // Keep these seeds for measuring: tune on others.
    const [decision] = decisionsIn(game, id === 'draw' && deal % 4 < 2 ? { players: 2 } : {}, `bench-${deal}`);
    if (!decision) return [];
    const { match, position } = decision;
    const [analysis, { move }, view] = [
      analysisAt(match, position, 1),
      match.steps[position],
      match.view(null, position),
    ];
    const { clearlyWorse } =
      analysis[rankOf(analysis, move, (each) => strategyOf(game).adviser?.effect(view, each) ?? '')];
    return clearlyWorse ? [ideaBehind(situationAt(match, position), analysis[0].move, move) !== null] : [];
  }),
);

/** In positions where a theme tells two moves apart: what the one that follows it is worth more, whichever is better. */
const gains = sharedOut('gains', async ({ id, themeId }: { id: string; themeId: string }, deals) =>
  deals.flatMap((deal): number[] => {
    const game = gameNamed(id);
    const theme = themeNamed(game, themeId);
    for (let round = 0; round < MOST_ROUNDS_SEARCHED; round++) {
      for (const { match, position } of decisionsIn(game, theme.practice ?? {}, `bench-${deal}-${round}`)) {
        const situation = situationAt(match, position);
        const pairsIn = <T extends { readonly move: Move }>(all: readonly T[]): [T, T][] =>
          all.flatMap((better) =>
            all
              .filter((other) => theme.fact(pairIn(situation, better.move, other.move)))
              .map((other): [T, T] => [better, other]),
          );
        if (pairsIn(match.legal(position).map((move) => ({ move }))).length === 0) continue;
        const gaps = pairsIn(analysisAt(match, position, 0.5)).map(([better, other]) => better.points - other.points);
        if (gaps.length > 0) return [mean(gaps)];
      }
    }
    return [];
  }),
);

export async function* themes(): AsyncGenerator<readonly string[]> {
  yield ['game', "easy's clear mistakes", 'with a theme', 'gained by following each theme'];
  for (const game of GAMES.filter(({ pureLuck }) => !pureLuck)) {
    const mistakes = await explained(game.id, game.id === 'texas-42' ? DECISIONS.fortyTwo : DECISIONS.usual);
    const cells: string[] = [];
    for (const { id } of lessonsOf(game)) {
      const each = await gains({ id: game.id, themeId: id }, POSITIONS_A_THEME);
      const digits = game.id === 'texas-42' ? 2 : 1;
      cells.push(`\`${id}\` ${mean(each).toFixed(digits)} ± ${(1.96 * standardError(each)).toFixed(digits)}`);
    }
    yield [
      english(game.name),
      grouped(mistakes.length),
      `${(100 * mean(mistakes.map(Number))).toFixed(0)}%`,
      cells.join(', '),
    ];
  }
}
