import type { MoveGrade } from '../../src/bots/analysis/grade-move.ts';
import { moverFor, playToEnd } from '../../src/bots/lineup.ts';
import { winShare } from '../../src/bots/search/evaluation.ts';
import { GAMES, gameNamed, strategyOf } from '../../src/catalogue.ts';
import { decisionsOf } from '../../src/decisions.ts';
import { leadOf } from '../../src/games/game.ts';
import { Match } from '../../src/match/match.ts';
import { rngFor } from '../../src/match/move-rng.ts';
import { LEVELS } from '../../src/match/seats.ts';
import { shuffleInPlace } from '../../src/tiles/shuffle.ts';
import { range, times } from '../../src/util/lists.ts';
import { mean } from '../../src/util/statistics.ts';
import { grouped } from '../../src/util/text.ts';
import { sharedOut } from './threads.ts';

const ROUNDS = 200;
const POSITIONS_A_ROUND = 5;

interface Sample {
  /** What was stated for the move that `hard` made, and how the round then went: 1, a half or 0. */
  readonly stated: number;
  readonly won: number;
  readonly lostBy: MoveGrade['lostBy'];
}

/** `hard` plays every seat of a round, and some of its decisions, drawn at random, are judged. */
const sample = sharedOut('coach', async (id: string, deals) => {
  const game = gameNamed(id);
  const options = game.settle({ rounds: 1 });
  const strategy = strategyOf(game);
  const samples: Sample[] = [];
  for (const deal of deals) {
    // Keep these seeds for measuring: tune on others.
    const match = new Match({ game, options, seed: `bench-${deal}`, seats: [] });
    await playToEnd(
      match,
      times(options.players, () => moverFor(strategy, 'hard')),
    );
    const decisions = shuffleInPlace(decisionsOf(match, range(options.players)), rngFor(deal, 0, 0));
    for (const position of decisions.slice(0, POSITIONS_A_ROUND)) {
      const { seat, move } = match.steps[position];
      const judged = strategy.adviser?.gradeMove(match.turn(position), move);
      const won = winShare(leadOf(game, options, match.view(null).scores, seat));
      if (judged) samples.push({ stated: judged.analysis[judged.rank].winChance, won, lostBy: judged.lostBy });
    }
  }
  return samples;
});

const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;
const average = (samples: readonly Sample[], measure: (each: Sample) => number): number => mean(samples.map(measure));

/** Two tables, with an empty row between them: the points that each level gives away, and how true the chances are. */
export async function* coach(): AsyncGenerator<readonly string[]> {
  const all: Sample[] = [];
  yield ['points given away per decision', ...LEVELS];
  for (const { id, name } of GAMES.filter(({ pureLuck }) => !pureLuck)) {
    const samples = await sample(id, ROUNDS);
    all.push(...samples);
    yield [name, ...LEVELS.map((level) => average(samples, ({ lostBy }) => lostBy[level]).toFixed(2))];
  }

  yield [];
  yield ['win chance', 'positions', 'stated', 'came true'];
  for (const tenth of range(10)) {
    const samples = all.filter(({ stated }) => Math.min(9, Math.floor(stated * 10)) === tenth);
    const figures = [average(samples, ({ stated }) => stated), average(samples, ({ won }) => won)];
    yield [`${tenth * 10} to ${tenth * 10 + 10}%`, grouped(samples.length), ...figures.map(percent)];
  }
}
