import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { times } from '../../src/core/util/lists.ts';
import { grouped } from '../../src/core/util/text.ts';

export const PROGRAM = 'bin/dominoes.js';
const STARTS = 21;
const RUNS = 3;
const ROUNDS = 500_000;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Settings such as `NODE_EXTRA_CA_CERTS` slow every start of Node alike, which would flatter the ratio. */
const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8' };

const node = (args: readonly string[], home = ''): string =>
  execFileSync(process.execPath, args, { encoding: 'utf8', env: { ...env, DOMINOES_HOME: home }, maxBuffer: 2 ** 26 });

export function millisecondsFor(args: readonly string[], home?: string): number {
  const started = performance.now();
  node(args, home);
  return performance.now() - started;
}

/** From starting the program in a pseudo-terminal until the last line of the table arrives. */
function firstTable(home: string): Promise<number> {
  const started = performance.now();
  const pty = spawn(process.execPath, [PROGRAM, 'play', 'canton'], {
    env: { ...env, DOMINOES_HOME: home },
    name: env.TERM,
  });
  let time = Number.NaN;
  pty.onData((data) => {
    if (!data.includes('quit')) return;
    time = performance.now() - started;
    pty.write('q');
  });
  return new Promise((resolve) => pty.onExit(() => resolve(time)));
}

export async function* speed(): AsyncGenerator<readonly string[]> {
  yield ['speed', 'dominoes', 'baseline', 'ratio'];

  const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
  const starts: number[][] = [];
  while (starts.length < STARTS) starts.push([await firstTable(home), millisecondsFor(['-e', '0'])]);
  rmSync(home, { recursive: true });
  const [table, bareNode] = [0, 1].map((column) => median(starts.map((pair) => pair[column])));
  yield [
    'first table, against `node -e 0`',
    `${table.toFixed(0)} ms`,
    `${bareNode.toFixed(0)} ms`,
    (table / bareNode).toFixed(1),
  ];

  const simulate = `simulate block --bots random --rounds 1 --jobs 1 --games ${ROUNDS}`.split(' ');
  const rates = times(RUNS, () => [
    (ROUNDS * 1000) / millisecondsFor([PROGRAM, ...simulate]),
    Number.parseInt(node(['scripts/bench/bare-loop.mjs']), 10),
  ]);
  const [ours, bare] = [0, 1].map((column) => median(rates.map((pair) => pair[column])));
  yield [
    'random Block rounds a second, against the bare loop',
    grouped(Math.round(ours)),
    grouped(bare),
    `1/${(bare / ours).toFixed(0)}`,
  ];
}
