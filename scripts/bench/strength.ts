import { grouped } from '../../src/core/util/text.ts';
import type { Contender } from './duel.ts';
import { playDuel } from './duel.ts';

interface Column {
  readonly heading: string;
  readonly game: string;
  readonly players: number;
  /** For all but `hard` against `easy`; there are fewer where a round takes longer. */
  readonly rounds: number;
  /** What stands in for `tree` in this game. */
  readonly rival?: Contender;
}

interface Pairing {
  readonly contenders: readonly [Contender, Contender];
  readonly label?: string;
  readonly rounds?: number;
}

const AGAINST_EASY: readonly Pairing[] = [
  { contenders: ['medium', 'easy'], rounds: 20_000 },
  { contenders: ['hard', 'easy'], rounds: 1000 },
];

async function* duels(columns: readonly Column[], pairings: readonly Pairing[]): AsyncGenerator<readonly string[]> {
  yield ['rounds won', ...columns.map(({ heading }) => heading)];
  for (const pairing of pairings) {
    const [first, second] = pairing.contenders;
    const cells = [];
    for (const column of columns) {
      const rounds = pairing.rounds ?? column.rounds;
      const contenders = [first, second === 'tree' ? (column.rival ?? second) : second] as const;
      const { share, margin } = await playDuel({ ...column, contenders, rounds });
      cells.push(`${(share * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)} of ${grouped(rounds)}`);
    }
    yield [pairing.label ?? `${first} against ${second}`, ...cells];
  }
}

export const strength = (): AsyncGenerator<readonly string[]> =>
  duels(
    [
      { heading: 'Canton, 2', game: 'canton', players: 2, rounds: 500 },
      { heading: 'Block, 2 v 2', game: 'block', players: 4, rounds: 1000 },
      { heading: 'Draw, 2', game: 'draw', players: 2, rounds: 1000 },
      { heading: 'Kargul', game: 'kargul', players: 2, rounds: 500 },
    ],
    [
      ...AGAINST_EASY,
      { contenders: ['hard', 'flat'] },
      { contenders: ['hard', 'tree'] },
      { contenders: ['hard', 'medium'] },
    ],
  );

export const world = (): AsyncGenerator<readonly string[]> =>
  duels(
    [
      { heading: 'Partner', game: 'partner', players: 4, rounds: 600 },
      { heading: 'All Fives, 2', game: 'all-fives', players: 2, rounds: 400 },
      { heading: 'Fives and Threes, 2', game: 'fives-and-threes', players: 2, rounds: 600 },
      { heading: 'Mexican Train, 2', game: 'mexican-train', players: 2, rounds: 400, rival: 'planner' },
    ],
    [...AGAINST_EASY, { contenders: ['hard', 'tree'], label: 'hard against tree, or planner' }],
  );

export const america = (): AsyncGenerator<readonly string[]> =>
  duels(
    [
      { heading: 'Chickenfoot, 2', game: 'chickenfoot', players: 2, rounds: 200 },
      { heading: 'Texas 42', game: 'texas-42', players: 4, rounds: 1000 },
    ],
    [AGAINST_EASY[0], { contenders: ['hard', 'easy'], rounds: 400 }, { contenders: ['hard', 'medium'] }],
  );
