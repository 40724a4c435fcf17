import { leadOf } from '../../src/core/game/game.ts';
import { english } from '../../src/core/language/message.ts';
import { Match } from '../../src/core/match/match.ts';
import { rngFor } from '../../src/core/match/move-rng.ts';
import { LEVELS } from '../../src/core/match/seats.ts';
import { shuffleInPlace } from '../../src/core/tiles/shuffle.ts';
import { range, sum, times } from '../../src/core/util/lists.ts';
import { mean } from '../../src/core/util/statistics.ts';
import { GAMES, gameNamed } from '../../src/games/catalogue.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import type { MoveGrade } from '../../src/search/analysis/grade-move.ts';
import { moverFor, playToEnd } from '../../src/search/movers.ts';
import { winShare } from '../../src/search/sampling/evaluation.ts';
import { sharedOut } from './threads.ts';

const ROUNDS = 120;
const POSITIONS_A_ROUND = 6;

interface Sample {
  /** What was stated for the move that `hard` made, and how the round then went: 1, a half or 0. */
  readonly stated: number;
  readonly won: number;
  readonly deal: number;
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
      if (judged) samples.push({ deal, stated: judged.analysis[judged.rank].winChance, won, lostBy: judged.lostBy });
    }
  }
  return samples;
});

const percent = (chance: number): string => `${(100 * chance).toFixed(0)}%`;
const average = (samples: readonly Sample[], measure: (each: Sample) => number): number => mean(samples.map(measure));

const BANDS = [
  ['under 30%', 0, 0.3],
  ['30 to 60%', 0.3, 0.6],
  ['over 60%', 0.6, Number.POSITIVE_INFINITY],
] as const;

/** As "stated, came true ± margin". Positions from one round share its result, so the margin is worked out over rounds. */
function calibration(samples: readonly Sample[]): string {
  const [stated, won] = [average(samples, (each) => each.stated), average(samples, (each) => each.won)];
  const residuals = range(ROUNDS).map((deal) =>
    sum(samples.filter((each) => each.deal === deal).map((each) => each.won - each.stated - won + stated)),
  );
  const margin = (1.96 * Math.hypot(...residuals)) / samples.length;
  return `${percent(stated)}, ${percent(won)} ± ${(100 * margin).toFixed(0)}`;
}

/** Two tables, with an empty row between them: the points that each level gives away, and how true the chances are. */
export async function* coach(): AsyncGenerator<readonly string[]> {
  const byGame = new Map<string, Sample[]>();
  yield ['points given away per decision', ...LEVELS];
  for (const { id, name } of GAMES.filter(({ pureLuck }) => !pureLuck)) {
    const samples = await sample(id, ROUNDS);
    byGame.set(english(name), samples);
    yield [english(name), ...LEVELS.map((level) => average(samples, ({ lostBy }) => lostBy[level]).toFixed(2))];
  }

  yield [];
  yield ['stated, and came true', ...BANDS.map(([heading]) => heading), 'all'];
  for (const [name, samples] of byGame) {
    const bands = BANDS.map(([, from, to]) => samples.filter(({ stated }) => stated >= from && stated < to));
    yield [name, ...[...bands, samples].map(calibration)];
  }
}
