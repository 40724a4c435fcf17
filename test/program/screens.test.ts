import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { m } from '../../src/client/menu/messages.en.ts';
import { english } from '../../src/core/language/message.ts';
import { ALWAYS_FIRST, readJson, run, savedRecords, searchLess } from '../support/program.ts';
import { enterUntil, inTerminal, KEYS } from '../support/terminal.ts';

test('the menu sets up a match, shows its command, and offers to continue it', async () => {
  const terminal = inTerminal('');
  await terminal.shows(/Canton.*Kargul.*Results/s);
  expect(terminal.screen).not.toContain(english(m.continue));
  terminal.type(`${KEYS.down}\r`);
  await terminal.shows('Chip out');
  terminal.type(`3${KEYS.down.repeat(2)}${KEYS.left}${KEYS.down.repeat(5)}${KEYS.right}`);
  await terminal.shows('--teams needs 4, 6 or 8 players');
  terminal.type('\r\u007f');
  await terminal.shows(/dominoes play block --players 3 --bots easy --seed \w{6}/);
  const [, seed] = /--seed (\w+)/.exec(terminal.screen);

  terminal.type('\r');
  await terminal.shows('first to 100');
  await terminal.until(() => savedRecords().length > 0);
  expect(savedRecords()).toMatchObject([
    { seed, options: { players: 3 }, seats: [{ player: 'human' }, { player: 'easy' }, {}] },
  ]);
  await enterUntil(terminal, 'u undo');
  terminal.type(KEYS.esc);
  await terminal.shows('Continue');
  terminal.type('c');
  await terminal.shows(`seed ${seed}`);
  terminal.type('q');
  expect(await terminal.exit()).toBe(0);
});

test('the menu leads to the rules, the results and the saved matches', async () => {
  await run('play kargul --seed kept', ALWAYS_FIRST);
  const terminal = inTerminal('play');
  await terminal.shows('Results');
  for (const [key, sight] of [
    ['r', 'Kargul is by'],
    ['s', /Kargul +medium +1/],
  ]) {
    terminal.type(key);
    await terminal.shows(sight);
    terminal.type(KEYS.esc);
    await terminal.shows('never cheat');
  }
  terminal.type('m\r');
  await terminal.shows(/seed kept.*Replay: move 0 of/s);
});

test('a replay steps, jumps, changes seat, turns every tile up and plays by itself', async () => {
  await run('play canton --seed 42 --rounds 3 --save m.json', ALWAYS_FIRST);
  const { moves, shuffles } = readJson('m.json');
  const terminal = inTerminal('replay m.json --at 2');
  await terminal.shows('move 2 of');
  const steps = [
    [KEYS.right.repeat(2) + KEYS.left, 'move 3 of'],
    [KEYS.down, 'round 2 of 3'],
    [KEYS.left, 'Round 1 is over'],
    ['e', `move ${moves.length} of`],
    ['g2', /move 0 of \d+, from Bot's seat/],
    ['f', new RegExp(`You: +│.*Bot: +│.*Undealt: ${shuffles[1].slice(14, 24).join(' ')}`, 's')],
    [' ', 'move 1 of'],
  ];
  for (const [keys, sight] of steps) {
    terminal.type(keys);
    await terminal.shows(sight);
  }
  terminal.type('q');
  expect([await terminal.exit(), readJson('m.json').moves]).toEqual([0, moves]);
});

test("a review's findings can be seen on the table", async () => {
  searchLess();
  await run('play kargul --seed 42', '1\n1\n');
  const terminal = inTerminal('review');
  await terminal.shows(/2 decisions: .*Better: \d/s);
  terminal.type('\r');
  await terminal.shows(/── fence ──.*\(played\)/s);
  terminal.type(KEYS.esc);
  await terminal.shows('Kargul: review');
  terminal.type('q');
  expect(await terminal.exit()).toBe(0);
});

test('the menu carries on when the data folder cannot be read', async () => {
  writeFileSync(process.env.DOMINOES_HOME, 'a file in the way');
  const terminal = inTerminal('');
  await terminal.shows('Results');
  terminal.type('s');
  await terminal.shows('Cannot read the data folder');
  terminal.type('m');
  await terminal.shows(/Saved matches.*cannot read the data folder/s);
});

test('the menu groups the games, and 1 and 10 each open their own', async () => {
  const terminal = inTerminal('');
  await terminal.shows(/Start here.*Pure luck.*11 {2}Tsung Shap.*Results/s);
  for (const [keys, title] of [
    ['10', 'Mexican Train: Build'],
    ['1', 'Canton: Take'],
    ['8', 'Partner: Two'],
  ]) {
    terminal.type(keys);
    await terminal.shows(title);
    terminal.type(KEYS.esc);
    await terminal.shows('never cheat');
  }
});

test.each([
  ['the menu', '', ''],
  ['the form for a new match', '', '2'],
  ['the saved matches', 'matches', ''],
  ['a replay', 'replay m.json', ''],
  ['a review', 'review m.json', ''],
  ['an analysis', 'analyse m.json --at 0', ''],
  ['a puzzle', 'puzzle kargul --seed 7', ''],
])('a key that does nothing in %s says so, until the next', async (_screen, args, keys) => {
  searchLess();
  await run('play kargul --seed 42 --seat human --seat human --save m.json', '1\n');
  const terminal = inTerminal(args);
  await terminal.shows(/↑↓/);
  terminal.type(`${keys}j`);
  await terminal.shows('That key does nothing here.');
  terminal.type(KEYS.down);
  await terminal.until(() => !terminal.screen.includes('does nothing'));
});
