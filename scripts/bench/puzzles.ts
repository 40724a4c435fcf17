import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAMES } from '../../src/catalogue.ts';
import { times } from '../../src/util/lists.ts';
import { median, millisecondsFor, PROGRAM } from './speed.ts';

const SEEDS = 21;

/** From starting the program until it has printed a puzzle, met the end of its input, and left. */
export async function* puzzles(): AsyncGenerator<readonly string[]> {
  const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
  yield ['the first puzzle', 'median', 'longest'];
  for (const { id, name } of GAMES.filter(({ pureLuck }) => !pureLuck)) {
    const taken = times(SEEDS, (seed) => millisecondsFor([PROGRAM, 'puzzle', id, '--seed', `bench-${seed}`], home));
    yield [name, ...[median(taken), Math.max(...taken)].map((time) => `${(time / 1000).toFixed(1)} s`)];
  }
  rmSync(home, { recursive: true });
}
