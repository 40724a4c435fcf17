import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { screenAsSvg } from './screen-as-svg.ts';
import { VirtualTerminal } from './virtual-terminal.ts';

/** A match to start, how many times to press Enter before taking its picture, and a key to press first. */
const SCENES: Readonly<Record<string, readonly [args: string, presses: number, key?: string]>> = {
  canton: ['canton --seed 743', 4],
  block: ['block --seed table', 4],
  kargul: ['kargul --seed 42', 2],
  war: ['war --seed table', 3],
  match: ['match --seed table', 12],
  'all-fives': ['all-fives --seed 4', 4],
  partner: ['partner --style dominican --seed 4', 3],
  'fives-and-threes': ['fives-and-threes --seed 4', 3],
  'mexican-train': ['mexican-train --seed 7 --first-turn one', 5, 't'],
  'tsung-shap': ['tsung-shap --seed 4', 4],
};

const SETTLE_MS = 400;

mkdirSync('docs/pictures', { recursive: true });
const home = mkdtempSync(join(tmpdir(), 'dominoes-'));

for (const [name, [args, presses, key = '']] of Object.entries(SCENES)) {
  const terminal = new VirtualTerminal({
    command: process.execPath,
    args: ['bin/dominoes.js', 'play', ...args.split(' '), '--speed', 'instant', '--no-coach'],
    env: { DOMINOES_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' },
  });
  for (let press = 0; press <= presses; press++) {
    await terminal.shows('enter play');
    if (press === 0) terminal.type(key);
    await sleep(SETTLE_MS);
    if (press < presses) terminal.type('\r');
  }
  writeFileSync(`docs/pictures/${name}.svg`, screenAsSvg(terminal.emulator));
  terminal.type('q');
  await terminal.exit();
}

rmSync(home, { recursive: true });
