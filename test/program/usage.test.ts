import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { run } from '../support/program.ts';

test.each([
  ['play cantno', 'Did you mean canton?'],
  ['canton --players 3', 'Did you mean dominoes play canton?'],
  ['replya', 'Did you mean replay?'],
  ['play canton --bots hrad', 'random, easy, medium or hard, not "hrad". Did you mean hard?'],
  ['play canton --players 5', 'in Canton, --players must be a whole number from 2 to 4'],
  ['play canton --target 1.5', 'whole number from 1 to 1,000,000'],
  ['play canton --sead 1', '--seed'],
  ['play canton --speed warp', 'slow, normal, fast or instant'],
  ['play canton --seat robot', 'human:Name'],
  ['play kargul --seat easy --seat easy --seat easy', 'at most 2 players'],
  ['play block --draw-after play', '--draw-after is an option of Canton, not of Block'],
  ['play block --players 3 --teams', 'needs 4, 6 or 8 players'],
  ['play draw --set 6 --hand 8', 'a double-6 set has 28'],
  ['help nosuch', 'there is no command "nosuch"'],
  ['simulate block --target 1000000', '--target 1000000 could make the match too long to save'],
  ['play draw --scoring games --target 201', 'the limit is 200'],
  ['play kargul --rounds 2001', 'from 1 to 2,000'],
  ['play train --set 10', 'must be 9 or 12'],
  ['play train --set 9 --rounds 11', 'at most 10'],
  ['play partner --style jamaican --target 7', 'at most 6'],
  ['play fives --players 3 --teams', 'needs 4 players'],
  ['play canton --seat guest', 'use dominoes host'],
  ['host canton --listen 127.0.0.1 --seat human', 'needs a guest'],
  ['host canton --listen 127.0.0.1 --port 70000', '--port must be'],
  ['host canton --listen 127.0.0.1 --resume', 'takes no game'],
  ['play', 'name a game'],
  ['simulate war --seat human', 'bots only'],
  ['simulate war --games 0', '--games must be'],
  ['simulate war --json --records', 'cannot be used with'],
  ['simulate war --bot-timeout soon', '--bot-timeout must be'],
  ['play \u001b[2Jx', '"?[2Jx"'],
  ['play canton --\u001b[2J', '--?[2J'],
])('%j exits with 2 and offers the fix', async (args, fix) => {
  const { code, stdout, stderr } = await run(args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(fix);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(process.env.DOMINOES_HOME)).toBe(false);
});

test.each(['', 'play', 'host', 'resume', 'matches', 'replay', 'review', 'stats', 'list', 'rules', 'simulate'])(
  'the help for "%s" leads with examples',
  async (command) => {
    expect(await run(`${command} --help`)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Examples:\n {2}dominoes /),
    });
  },
);

test("a game's help lists its own options and no others", async () => {
  const { stdout } = await run('play Canton --help');
  expect(stdout).toContain('--draw-after');
  expect(stdout).not.toMatch(/--teams|--sleepers|--first/);
});

test('help shows the help of a command, or of the program', async () => {
  for (const command of ['', 'stats']) expect(await run(`help ${command}`)).toEqual(await run(`${command} --help`));
});

test('with no terminal, no command prints the help', async () => {
  expect(await run('')).toMatchObject({ code: 0, stdout: expect.stringContaining('Commands:') });
});

test('--version, list and rules', async () => {
  expect((await run('--version')).stdout).toBe(`${manifest.version}\n`);
  expect((await run('list')).stdout.match(/^\S+/gm)).toEqual([
    'canton',
    'block',
    'draw',
    'kargul',
    'war',
    'match',
    'all-fives',
    'partner',
    'fives-and-threes',
    'mexican-train',
    'tsung-shap',
    'chickenfoot',
    'texas-42',
  ]);
  expect((await run('rules KARGUL', '', { LANG: 'C' })).stdout).toMatch(/^[\n -~]*Andy[\n -~]*$/);
});

test('a seed may look like a flag', async () => {
  expect((await run('play war --seed -V --ascii')).stdout).toContain('dominoes play war --seed=-V');
});

test.each([
  ['fives', { game: 'all-fives', options: { spinner: true } }],
  ['muggins', { game: 'all-fives', options: { spinner: false } }],
  ['5s-and-3s', { game: 'fives-and-threes' }],
  ['Mexican Train', { game: 'mexican-train' }],
  ['train', { game: 'mexican-train' }],
  ['cuban', { game: 'partner', options: { style: 'cuban', set: 9 } }],
])('%s finds its game', async (name, expected) => {
  expect(JSON.parse((await run(['simulate', name, '--games', '1', '--records'])).stdout)).toMatchObject(expected);
});
