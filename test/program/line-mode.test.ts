import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { m } from '../../src/games/shared/words.en.ts';
import {
  ALWAYS_FIRST,
  launch,
  readJson,
  run,
  SHORT_WAR,
  savedRecords,
  searchLess,
  until,
  writeJson,
} from '../support/program.ts';
import { inTerminal } from '../support/terminal.ts';
import { ANY, wordingOf } from '../support/wording.ts';

const position = async (args) => JSON.parse((await run(`replay ${args} --json`)).stdout);

test.each(GAMES)('$id is played to its end by numbers, and can be read back', async ({ id, options }) => {
  const length = options.some(({ key }) => key === 'rounds') ? '--rounds 2' : '';
  const { code, stdout, stderr } = await run(
    `play ${id} --seed ${id === 'war' ? SHORT_WAR : 7} --save m.json ${length}`,
    ALWAYS_FIRST,
  );
  const record = readJson('m.json');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^[\n -~]*(wins? the match|share the win|is a draw)[\n -~]*$/);
  expect(savedRecords()).toEqual([record]);
  expect(await position('m.json')).toEqual({ over: true, turn: null, legal: [], ...record.result });
  expect((await run('replay')).stdout).toContain(`${record.moves.length}. [${record.moves.at(-1)}]`);
});

test('a move may be a number or notation, and a wrong line is explained and asked again', async () => {
  const lines = ['', '99', 'dance', 'pair 1-6 left', 'help', '  DISCARD 1-6 Left\r', 'quit', '1'];
  const { code, stdout } = await run('play canton --seed 42 --seat human --seat human --save m.json', lines.join('\n'));
  expect([code, readJson('m.json').moves]).toEqual([0, ['discard 6-1 left']]);
  for (const reply of [
    'No move has that number',
    '"dance" is not a move',
    'the row is empty',
    'hint suggests',
    'dominoes resume m.json',
  ]) {
    expect(stdout).toContain(reply);
  }
});

test('undo and the same moves give the same match, which is then counted apart', async () => {
  await run('play kargul --seed 3 --save plain.json', ALWAYS_FIRST);
  await run('play kargul --seed 3 --save undone.json', `undo\n2\n1\nundo\nundo\n${ALWAYS_FIRST}`);
  const { moves, result } = readJson('plain.json');
  expect(readJson('undone.json')).toMatchObject({ moves, result, undos: 2 });
  expect(JSON.parse((await run('stats --json')).stdout).results.map(({ assisted }) => assisted)).toEqual([false, true]);
});

test('a hint changes nothing but the count of hints', async () => {
  searchLess();
  await run('play kargul --seed 3 --save plain.json', '1\n1\n');
  const { stdout } = await run('play kargul --seed 3 --save hinted.json', 'hint\n1\n1\n');
  expect(stdout).toMatch(
    /Hint: play \d\/\d\. .*\n +move +wins this round +points this round\n +play \d\/\d +\d+% +[+-]\d/,
  );
  expect(readJson('hinted.json')).toMatchObject({ moves: readJson('plain.json').moves, hints: 1 });
});

test('hints and reviews say that a game of luck has nothing to judge', async () => {
  expect((await run(`play war --seed ${SHORT_WAR}`, 'hint\nauto\n')).stdout).toMatch(
    /nothing to judge.*the match, 52 to 0/s,
  );
  expect((await run('review')).stdout).toContain('nothing to judge');
});

test('a review prints as text and as JSON', async () => {
  searchLess();
  await run('play canton --seed 42', '1\n'.repeat(3));
  const { decisions } = JSON.parse((await run('review --json')).stdout);
  expect(decisions).toHaveLength(3);
  expect(decisions[0]).toMatchObject({ move: 1, round: 1, seat: 1, played: savedRecords()[0].moves[0] });
  expect((await run('review --plain')).stdout).toMatch(/^3 decisions: /);
});

test('replay --at gives an earlier position, and refuses one past the end', async () => {
  writeJson('m.json', { game: 'match', seed: 1, moves: ['call red'] });
  expect(await position('m.json --at 0')).toEqual({
    over: false,
    turn: 1,
    legal: ['call red', 'call black'],
    scores: [0, 0],
    winners: [],
  });
  expect(await run('replay m.json --json --at 2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('0 to 1'),
  });
});

test('control codes in a name, a seed or an id never reach the terminal', async () => {
  searchLess();
  const nasty = 'a\u001b]0;x\u0007\u009b2J\r\u202eb';
  writeJson('m.json', { game: 'kargul', id: nasty, seed: nasty, seats: [{ name: nasty, player: 'human' }] });
  for (const args of [
    'resume m.json',
    'replay m.json',
    'review m.json',
    'matches',
    ['simulate', 'match', '--games', '1', '--records', '--seed', nasty],
  ]) {
    const { code, stdout, stderr } = await run(args, '2\n');
    expect(code).toBe(0);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(readJson('m.json')).toMatchObject({ seed: nasty, seats: [{ name: nasty }, {}] });
});

test('full-width digits and spaces, and a bare tile, are moves', async () => {
  await run('play kargul --seed 42 --save plain.json', '2\n1\n');
  const { moves } = readJson('plain.json');
  await run('play kargul --seed 42 --save wide.json', `２\u3000\n${moves[2].replace('play ', '')}\n`);
  expect(readJson('wide.json').moves).toEqual(moves);
});

test('two people at one terminal hand the keyboard over before a hand is printed', async () => {
  const terminal = inTerminal('play kargul --plain --seed 1 --seat human:Ann --seat human:Ben');
  await terminal.shows('Pass the keyboard to Ann');
  expect(terminal.raw).not.toMatch(wordingOf(m.hand({ tiles: [ANY] })));
  terminal.type('\r');
  await terminal.shows("Ann's turn:");
  terminal.type('1\r');
  await terminal.shows(/^\n+Ann played.*\nPass the keyboard to Ben/);
  expect(terminal.raw.match(/Hand:/g)).toHaveLength(1);
});

test("looking at a live match's hidden tiles marks it as assisted, even while it is being played", async () => {
  const sitting = launch('play kargul --seed 3 --save m.json');
  await until(() => sitting.seen.stdout.includes('Your turn:'));
  await run('replay m.json --json');
  expect(savedRecords()[0].peeked).toBeUndefined();
  expect((await run('replay m.json')).stderr).toContain('marks it as assisted');
  sitting.child.stdin.end(ALWAYS_FIRST);
  expect((await sitting.done).stderr).toBe('');
  expect(JSON.parse((await run('stats --json')).stdout).results).toMatchObject([{ assisted: true }]);

  await run('play kargul --seed 4');
  const replay = inTerminal('replay');
  await replay.shows('Replay: move 0');
  expect(savedRecords().filter(({ peeked }) => peeked)).toHaveLength(1);
  replay.type('f');
  await replay.shows('now counts as assisted');
  expect(savedRecords().filter(({ peeked }) => peeked)).toHaveLength(2);
});

test.each(['replay --json', 'review --as 2'])("%s marks a match when it shows a second human's tiles", async (look) => {
  searchLess();
  await run('play kargul --seat human --seat human --first 2');
  expect((await run(look)).stderr).toContain('marks it as assisted');
  expect(savedRecords()[0].peeked).toBe(true);
});

test('a count that would pass the target is marked before it is played', async () => {
  expect((await run('play fives-and-threes --target 1 --hand 9 --first 1 --seed a')).stdout).toMatch(
    /, past the target\)/,
  );
});
