import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Match } from '../../src/core/match/match.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { times } from '../../src/core/util/lists.ts';
import { grouped } from '../../src/core/util/text.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { recordText } from '../../src/records/record-text.ts';
import { median, millisecondsFor, PROGRAM } from './speed.ts';

const MATCHES = 10_000;
const RUNS = 5;

/** Whole matches of Canton to 1,000, each with a seed of its own. */
function fill(home: string): void {
  const game = gameNamed('canton');
  const options = game.settle({});
  for (let count = 0; count < MATCHES; count++) {
    const match = new Match({ game, options, seed: `growth-${count}`, seats: fillSeats([{ player: 'human' }], 2) });
    match.notes.id = match.seed;
    while (!match.over) match.play(strategyOf(game).choose('easy', match.turn()));
    writeFileSync(join(home, `${match.seed}.json`), recordText(match));
  }
}

export async function* growth(): AsyncGenerator<readonly string[]> {
  yield [`with ${grouped(MATCHES)} saved matches`, 'the first time', 'after that'];
  const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
  fill(home);
  for (const command of ['stats', 'matches --plain']) {
    rmSync(join(home, 'index.cache'), { force: true });
    const [first, ...later] = times(1 + RUNS, () => millisecondsFor([PROGRAM, ...command.split(' ')], home));
    yield [`\`${command}\``, ...[first, median(later)].map((time) => `${(time / 1000).toFixed(2)} s`)];
  }
  rmSync(home, { recursive: true });
}
