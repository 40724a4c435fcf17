import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { m } from '../../src/terminal/table-page/messages.en.ts';
import { readJson, run, SHORT_WAR, savedRecords, scratch, searchLess } from '../support/program.ts';
import { enterUntil, inTerminal, KEYS } from '../support/terminal.ts';

const QUICKLY = '--speed instant --save m.json';

async function playedOut(args, settings) {
  const terminal = inTerminal(`play ${args} ${QUICKLY}`, settings);
  await enterUntil(terminal);
  return terminal;
}

test('Enter alone finishes a match of Canton to 1,000, and q restores the terminal and says how to deal it again', async () => {
  const terminal = await playedOut('canton --seed 42 --bots random', { env: { CI: 'true' } });
  await terminal.shows(/wins? the match/);
  const { result } = readJson('m.json');
  expect([Math.max(...result.scores) >= 1000, terminal.onAlternateScreen]).toEqual([true, true]);

  terminal.type(`${KEYS.enter}q`);
  expect([await terminal.exit(), terminal.onAlternateScreen, savedRecords().length]).toEqual([0, false, 1]);
  expect(terminal.screen).toMatch(/Scores: You [\d,]+, Bot [\d,]+/);
  expect(terminal.screen).toContain('dominoes play canton --bots random --seed 42');
  expect(terminal.raw).toContain('\u001b[?25h');
  expect(terminal.raw).not.toContain('\u001b[3J');
});

test.each([
  'block --target 40',
  'draw --players 8 --set 12 --rounds 1',
  'kargul --rounds 2',
  'war',
  'match',
  'all-fives --rounds 1',
  'partner --rounds 1',
  'fives-and-threes --target 15',
  'mexican-train --players 2 --rounds 1',
  'tsung-shap',
])('Enter alone finishes %s, in ASCII', async (game) => {
  const terminal = await playedOut(`${game} --seed ${game === 'war' ? SHORT_WAR : 42} --ascii`);
  expect(readJson('m.json').result).toBeDefined();
  expect(terminal.raw).not.toMatch(/\P{ASCII}/u);
});

test('two runs with one seed give one match', async () => {
  const moves = [];
  for (const size of [{}, { columns: 120, rows: 40 }]) {
    await playedOut('canton --seed twice --players 4 --rounds 2', size);
    moves.push(readJson('m.json').moves);
  }
  expect(moves[1]).toEqual(moves[0]);
});

test('a rematch on the same seed deals the same tiles, and leaves the --save file alone', async () => {
  const terminal = await playedOut('kargul --seed again');
  const first = readJson('m.json');
  terminal.type('s');
  await terminal.shows(/stays in m\.json.*enter play/s);
  await enterUntil(terminal);
  expect(readJson('m.json')).toEqual(first);
  expect(savedRecords().map(({ moves }) => moves)).toEqual([first.moves, first.moves]);

  terminal.type('n');
  await terminal.shows(/seed [a-z2-9]{6}/);
  expect(terminal.screen).not.toContain(english(m.seed({ seed: 'again' })));
});

test('keys typed all at once are all obeyed, and Enter never plays a move unseen', async () => {
  const terminal = inTerminal(`play canton --seed 42 ${QUICKLY}`);
  await terminal.shows('Your turn');
  terminal.type(`2${KEYS.right}\r\r\r\r`);
  await terminal.shows(/Bot .*discarded[\s\S]*enter play/);
  terminal.type('q');
  await terminal.exit();
  const { stdout } = await run('replay m.json');
  expect(stdout.match(/You (discarded|melded).*/g)).toEqual(['You discarded 5-3.']);
});

test('help, hint, undo and the coach', async () => {
  searchLess();
  const terminal = inTerminal(`play canton --seed 42 ${QUICKLY}`);
  await terminal.shows('You score by');
  terminal.type('?');
  await terminal.shows(/Pair: your tile.*undo your last decision/s);
  terminal.type(KEYS.esc);
  await terminal.shows('Your turn');
  terminal.type('h');
  await terminal.shows(/points\): ▸discard \d-\d \d+% [+-]\d/);
  const hinted = `${/points\): ▸(discard \d-\d)/.exec(terminal.screen)[1]} left`;
  terminal.type('\r');
  await terminal.until(() => readJson('m.json').moves[0] === hinted);
  terminal.type('uq');
  await terminal.exit();
  expect(readJson('m.json')).toMatchObject({ moves: [], hints: 1, undos: 1 });

  const second = inTerminal('play canton --seed 42');
  await second.shows('q quit');
  expect(second.screen).not.toContain('You score by');
  second.type('c');
  await second.shows('You score by');
});

test('a shared keyboard hides the hands between turns', async () => {
  const terminal = inTerminal(`play kargul --seed 1 --seat human:Ann --seat human:李雷 ${QUICKLY}`);
  await terminal.shows(/Pass the keyboard to Ann.*q quit/s);
  expect(terminal.screen).not.toContain('●');
  terminal.type('\r');
  await terminal.shows(/●.*Ann's turn/s);
  terminal.type('\r');
  await terminal.shows(/The hands are hidden.*Pass the keyboard to 李雷/s);
});

test('a save that fails is shown, and the game goes on', async () => {
  const terminal = inTerminal(['play', 'kargul', '--speed', 'instant', '--save', scratch('no/such/folder.json')]);
  await terminal.shows('Could not save');
  await enterUntil(terminal);
  expect(savedRecords()[0].result).toBeDefined();
});

test('keys answer: the coach switch replaces the last message, a forced move has no hint, and an idle key says so', async () => {
  const terminal = inTerminal('play tsung-shap --seed 1 --speed instant');
  await terminal.shows('enter play');
  terminal.type('h');
  await terminal.shows('no need for a hint');
  terminal.type('v');
  await terminal.shows('The review opens when a round is over.');
  terminal.type('j');
  await terminal.shows('That key does nothing here.');
  terminal.type('c');
  await terminal.shows('The coach is off.');
  terminal.type('i');
  await terminal.shows('31 tiles unseen');
});
