import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { run, savedRecords } from '../support/program.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const home = (name = '') => join(process.env.DOMINOES_HOME, name);

test('the data folder and the saves are private to their owner', async () => {
  await run('play kargul --seed 1', '1\n');
  const modes = ['', ...readdirSync(home())].map((name) => statSync(home(name)).mode & 0o077);
  expect(modes.length).toBeGreaterThan(1);
  expect(new Set(modes)).toEqual(new Set([0]));
});

test("a game's other name brings its style to the daily deal and to puzzles", async () => {
  await run('daily dominican --date 2026-01-01');
  expect(savedRecords()[0].options.style).toBe('dominican');
  expect((await run('puzzle cuban --seed 1 --plain')).stdout).toContain('Cuban');
});

test('a daily file that was cut off costs only that day', async () => {
  await run('daily kargul --date 2026-01-01', '1\n');
  truncateSync(home('daily-kargul-2026-01-01.json'), 100);
  const other = await run('daily kargul --date 2026-01-02');
  expect(other).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Only this first try counts') });
  expect(await run('daily kargul --date 2026-01-01')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('practice'),
  });
});

test.each([GAMES[0].id, 'partner'])('the help of %s puts its options first, within 80 columns', async (id) => {
  const lines = (await run(`play ${id} --help`)).stdout.split('\n');
  expect(lines[0]).toMatch(/options:$/);
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
});

test("the menu keeps Start here on top, and Partner's rules behind its style", async () => {
  await run('play kargul --seed 1', '1\n');
  const terminal = inTerminal('');
  await terminal.shows('Continue');
  expect(
    terminal.screen
      .trim()
      .split('\n')
      .slice(1)
      .find((line) => line.slice(0, 28).trim()),
  ).toContain('Start here');
  terminal.type('8');
  await terminal.shows('More rules');
  expect(terminal.screen).toContain('Style');
  expect(terminal.screen).not.toContain('Capicua');
  terminal.type(KEYS.down + KEYS.enter);
  await terminal.shows('Capicua');
});
