import { availableParallelism } from 'node:os';
import { grouped } from '../../src/util/text.ts';
import { type Contender, playDuel } from './duel.ts';

/** `rounds` is for all but `hard` against `easy`; there are fewer where a round takes longer. */
const TABLES = [
  { heading: 'Canton, 2', game: 'canton', players: 2, rounds: 500 },
  { heading: 'Block, 2 v 2', game: 'block', players: 4, rounds: 1000 },
  { heading: 'Draw, 2', game: 'draw', players: 2, rounds: 1000 },
  { heading: 'Kargul', game: 'kargul', players: 2, rounds: 500 },
];

const PAIRINGS: readonly { contenders: readonly [Contender, Contender]; rounds?: number }[] = [
  { contenders: ['medium', 'easy'], rounds: 20_000 },
  { contenders: ['hard', 'easy'], rounds: 1000 },
  { contenders: ['hard', 'flat'] },
  { contenders: ['hard', 'tree'] },
  { contenders: ['hard', 'medium'] },
];

export async function* strength(): AsyncGenerator<readonly string[]> {
  yield ['rounds won', ...TABLES.map(({ heading }) => heading)];
  for (const pairing of PAIRINGS) {
    const { contenders } = pairing;
    const cells = [];
    for (const table of TABLES) {
      const rounds = pairing.rounds ?? table.rounds;
      const { share, margin } = await playDuel({ ...table, contenders, rounds }, availableParallelism());
      cells.push(`${(share * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)} of ${grouped(rounds)}`);
    }
    yield [contenders.join(' against '), ...cells];
  }
}
