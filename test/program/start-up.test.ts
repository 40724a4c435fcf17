import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { subset } from 'semver';
import { beforeEach, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import lockfile from '../../package-lock.json' with { type: 'json' };
import { environment, scratch } from '../support/program.ts';

const list = () =>
  spawnSync(process.execPath, [scratch('bin/dominoes.js'), 'list'], { encoding: 'utf8', env: environment() });
const edit = (name, change) => writeFileSync(scratch(name), change(readFileSync(scratch(name), 'latin1')), 'latin1');

beforeEach(() => {
  for (const folder of ['bin', 'dist']) cpSync(folder, scratch(folder), { recursive: true });
});

test.each([
  ['is missing', () => rmSync(scratch('dist/main.cache'))],
  ['is cut off', () => edit('dist/main.cache', (bytes) => bytes.slice(0, 5000))],
  ['is damaged', () => edit('dist/main.cache', (bytes) => bytes.replaceAll('Take tiles', 'Fake tiles'))],
  ['is from another Node', () => edit('dist/main.cache', (bytes) => bytes.replace(process.version, 'v20.0.0'))],
])('a code cache that %s is not used, and is made again', (_fault, spoil) => {
  const seal = () => readFileSync(scratch('dist/main.cache'), 'latin1').split('\n')[0];
  spoil();
  expect(list()).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('Take tiles') });
  const remade = seal();
  expect([remade.startsWith(process.version), list().status, seal()]).toEqual([true, 0, remade]);
});

test('a cache that Node rejects is made again', () => {
  const cache = () => readFileSync(scratch('dist/main.cache'), 'latin1');
  const before = cache();
  spawnSync(process.execPath, ['--max-lazy', scratch('bin/dominoes.js'), 'list'], { env: environment() });
  expect(cache() === before).toBe(false);
});

test('a stale cache does not run old code', () => {
  edit('dist/main.js', (source) => source.replace('Take tiles', 'Lift tiles'));
  expect(list().stdout).toContain('Lift tiles');
});

test('with no build, it says so in one line', () => {
  rmSync(scratch('dist'), { recursive: true });
  expect(list()).toMatchObject({ status: 1, stderr: expect.stringMatching(/^dominoes: .*npm install.*\n$/) });
});

test('every package runs on every Node that we name', () => {
  const stricter = Object.entries(lockfile.packages).filter(
    ([, { engines }]) => engines?.node && !subset(manifest.engines.node, engines.node),
  );
  expect(stricter).toEqual([]);
});
