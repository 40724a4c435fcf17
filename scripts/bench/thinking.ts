import type { OptionValues } from '../../src/core/game/options.ts';
import { Match } from '../../src/core/match/match.ts';
import { mean } from '../../src/core/util/statistics.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { strategyOf } from '../../src/games/strategies.ts';

const DECISIONS = 120;

const SETUPS: readonly (readonly [string, string, OptionValues])[] = [
  ['Canton, 2', 'canton', {}],
  ['Canton, 4, drawing after every play', 'canton', { players: 4, drawAfter: 'play' }],
  ['Block, 2 v 2', 'block', {}],
  ['Block, 8, double-12, 11 tiles each', 'block', { players: 8, hand: 11 }],
  ['Block, 2, double-12, 45 tiles each', 'block', { players: 2, hand: 45 }],
  ['Draw, 2', 'draw', { players: 2 }],
  ['Draw, 8, double-12', 'draw', { players: 8, set: 12 }],
  ['Kargul', 'kargul', {}],
  ['All Fives, 2', 'all-fives', {}],
  ['All Fives, 2 v 2', 'all-fives', { players: 4 }],
  ['Partner', 'partner', {}],
  ['Partner, Cuban', 'partner', { style: 'cuban' }],
  ['Fives and Threes, 2', 'fives-and-threes', {}],
  ['Mexican Train, 2', 'mexican-train', { players: 2 }],
  ['Mexican Train, 8', 'mexican-train', { players: 8 }],
  ['Mexican Train, 2, 45 tiles each', 'mexican-train', { players: 2, hand: 45 }],
  ['Tsung Shap', 'tsung-shap', {}],
  ['Chickenfoot, 2', 'chickenfoot', { players: 2 }],
  ['Chickenfoot, 8', 'chickenfoot', { players: 8 }],
];

/** How long `hard` takes over a move that is not forced, playing every seat. */
export async function* thinking(): AsyncGenerator<readonly string[]> {
  yield ['a decision by hard', 'mean', 'longest'];
  for (const [heading, id, given] of SETUPS) {
    const game = gameNamed(id);
    const times: number[] = [];
    for (let deal = 0; times.length < DECISIONS; deal++) {
      const match = new Match({
        game,
        options: game.settle({ ...given, rounds: 1 }),
        seed: `bench-${deal}`,
        seats: [],
      });
      while (!match.over) {
        const turn = match.turn();
        const started = performance.now();
        match.play(strategyOf(game).choose('hard', turn));
        if (turn.legal.length > 1) times.push(performance.now() - started);
      }
    }
    yield [heading, ...[mean(times), Math.max(...times)].map((time) => `${time.toFixed(0)} ms`)];
  }
}
