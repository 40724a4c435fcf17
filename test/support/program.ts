import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PATIENCE_MS } from '../../scripts/virtual-terminal.ts';
import { HASTY_FOLDER } from './places.ts';

export const PROGRAM = resolve('bin/dominoes.js');

let hastyHome = null;

/** For the rest of a test that holds however little the search does, the program's threads have small budgets. */
export function searchLess() {
  hastyHome = process.env.DOMINOES_HOME;
}

export const programNow = () =>
  hastyHome === process.env.DOMINOES_HOME ? join(HASTY_FOLDER, 'bin/dominoes.js') : PROGRAM;

export const scratch = (name = '') => join(dirname(process.env.DOMINOES_HOME), name);

export const environment = (more = {}) => ({
  PATH: process.env.PATH,
  DOMINOES_HOME: process.env.DOMINOES_HOME,
  LANG: 'C.UTF-8',
  TERM: 'xterm-256color',
  ...more,
});

export const words = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** Starts the built program on pipes, in the test's own folder. */
export function launch(args, env = {}, program = programNow()) {
  const child = spawn(process.execPath, [program, ...words(args)], { cwd: scratch(), env: environment(env) });
  const seen = { stdout: '', stderr: '' };
  child.stdin.on('error', () => {});
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      seen[name] += text;
    });
  }
  const done = new Promise((finish) => child.on('close', (code) => finish({ code, ...seen })));
  return { child, seen, done };
}

export function run(args, input = '', env = {}) {
  const { child, done } = launch(args, env);
  child.stdin.end(input);
  return done;
}

export const ALWAYS_FIRST = '1\n'.repeat(6000);

/** A seed whose War ends in 92 moves, after several reshuffles. Most take six times as many, and each is saved. */
export const SHORT_WAR = 14;

export const readJson = (name) => JSON.parse(readFileSync(resolve(scratch(), name), 'utf8'));

export function writeJson(name, value) {
  writeFileSync(scratch(name), `${JSON.stringify(value, null, 2)}\n`);
  return scratch(name);
}

export function savedRecords() {
  const home = process.env.DOMINOES_HOME;
  return (existsSync(home) ? readdirSync(home) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => readJson(join(home, name)));
}

export async function until(condition, describe = () => String(condition)) {
  for (const deadline = Date.now() + PATIENCE_MS; !condition(); ) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${describe()}`);
    await new Promise((wake) => setTimeout(wake, 5));
  }
}
