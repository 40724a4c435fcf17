import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Shot } from './screen-as-svg.ts';
import { asSvg, shotOf } from './screen-as-svg.ts';
import { VirtualTerminal } from './virtual-terminal.ts';

/** A match to start, how many times to press Enter before taking its picture, and a key to press first. */
const SCENES: Readonly<Record<string, readonly [args: string, presses: number, key?: string]>> = {
  block: ['block --seed table', 4],
  kargul: ['kargul --seed 42', 2],
  war: ['war --seed table', 3],
  match: ['match --seed table', 12],
  'all-fives': ['all-fives --seed 4', 4],
  partner: ['partner --style dominican --seed 4', 3],
  'fives-and-threes': ['fives-and-threes --seed 4', 2],
  'mexican-train': ['mexican-train --seed 7 --first-turn one', 5, 't'],
  'tsung-shap': ['tsung-shap --seed 4', 4],
  chickenfoot: ['chickenfoot --seed 3 --players 8', 5],
  'texas-42': ['texas-42 --seed 2', 3],
};

const FILM_SEED = '743';
const SECONDS_A_FRAME = 1.3;
const SETTLE_MS = 400;

mkdirSync('docs/pictures', { recursive: true });
const home = mkdtempSync(join(tmpdir(), 'dominoes-'));

function start(args: string): VirtualTerminal {
  return new VirtualTerminal({
    command: process.execPath,
    args: ['bin/dominoes.js', ...args.split(' ')],
    env: { DOMINOES_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' },
  });
}

async function finish(
  terminal: VirtualTerminal,
  name: string,
  svg = asSvg([shotOf(terminal.emulator)]),
): Promise<void> {
  writeFileSync(`docs/pictures/${name}.svg`, svg);
  terminal.type('q');
  await terminal.exit();
}

/** The key of the tile that is marked with most points, if any is. */
function richestTile(screen: string): string | undefined {
  const edges = screen.split('\n').findLast((line) => /[┌╔][─═+]/.test(line)) ?? '';
  const points = [...edges.matchAll(/[┌╔][─═]*(?:\+(\d+))?/g)].map(([, mark = 0]) => Number(mark));
  return Math.max(...points) > 0 ? String(points.indexOf(Math.max(...points)) + 1) : undefined;
}

/** A whole round of Canton, in which the player melds whenever they can. */
async function film(): Promise<void> {
  const terminal = start(`play canton --seed ${FILM_SEED} --speed slow --no-coach`);
  const shots: Shot[] = [];
  let still = 0;
  async function shoot(key: string): Promise<void> {
    terminal.type(key);
    await sleep(SETTLE_MS);
    shots.push(shotOf(terminal.emulator));
  }

  await terminal.shows('quit');
  await shoot('');
  while (!terminal.screen.includes('next round')) {
    const key = terminal.screen.includes('enter play') ? richestTile(terminal.screen) : undefined;
    if (key) await shoot(key);
    if (key && terminal.screen.includes('▸ Triplet')) still ||= shots.length - 1;
    await shoot('\r');
  }
  shots.push(...shots.slice(-1), ...shots.slice(-1));
  await finish(terminal, 'canton', asSvg(shots, SECONDS_A_FRAME, still));
}

await film();

for (const [name, [args, presses, key = '']] of Object.entries(SCENES)) {
  const terminal = start(`play ${args} --speed instant --no-coach`);
  for (let press = 0; press <= presses; press++) {
    await terminal.shows(/enter (play|choose)/);
    if (press === 0) terminal.type(key);
    await sleep(SETTLE_MS);
    if (press < presses) terminal.type('\r');
  }
  await finish(terminal, name);
}

const daily = start('daily kargul --date 2026-01-01 --speed instant');
while (!daily.screen.includes('new deal')) {
  daily.type('\r');
  await sleep(SETTLE_MS);
}
daily.type('v');
await daily.shows('decisions:');
await finish(daily, 'review');

rmSync(home, { recursive: true });
