import { expect, test } from 'vitest';
import { plainRecord, staged } from '../support/matches.ts';
import { ALWAYS_FIRST, readJson, run, writeJson } from '../support/program.ts';
import { click, inTerminal, KEYS, takesClicks } from '../support/terminal.ts';

async function resumed(match, size) {
  writeJson('m.json', plainRecord(match));
  const terminal = inTerminal('resume m.json --speed slow --seat human', size);
  await terminal.shows('enter play');
  return terminal;
}

const played = async (terminal, count) => {
  await terminal.until(() => readJson('m.json').moves.length > count);
  return readJson('m.json').moves[count];
};

test.each([{}, { columns: 120, rows: 40 }, { columns: 221, rows: 60 }])(
  'in a window of %j a click picks a tile, and one on an end plays it',
  async (size) => {
    const terminal = await resumed(
      staged('block', { players: 2, hand: 4 }, ['6-6 6-4 6-5 1-0 6-3'], ['6-6', '6-3 left']),
      size,
    );
    click(terminal, '─3─');
    await terminal.shows('does not fit');
    click(terminal, '─2─');
    await terminal.shows('═2═');
    click(terminal, 'L▸');
    await terminal.shows('That tile does not go there.');
    click(terminal, '◂R');
    expect(await played(terminal, 2)).toBe('play 6-4 right');
    expect(terminal.raw).not.toContain('\u001b]');
  },
);

test('a click on a move, or on a train, plays there', async () => {
  const canton = await resumed(
    staged('canton', {}, ['6-6 0-0', '1-0 6-6 . . . . . 2-0'], ['discard 1-0 left', 'discard 2-0 left']),
  );
  click(canton, 'Discard right');
  expect(await played(canton, 2)).toBe('discard 6-6 right');
  canton.type('q');
  await canton.exit();

  const train = await resumed(staged('mexican-train', { players: 2, firstTurn: 'one' }, ['12-11']));
  click(train, '  Mexican  ');
  expect(await played(train, 0)).toBe('play 12-11 mexican');
});

test('the menus, the keys on show, the wheel and the steps of a replay take the mouse', async () => {
  await run('play kargul --seed 1', ALWAYS_FIRST);
  const terminal = inTerminal('');
  for (const [sight, action] of [
    ['Play again', () => click(terminal, 'Block')],
    ['Chip out', () => click(terminal, 'Bots')],
    ['◂ medium ▸', () => click(terminal, 'medium ▸')],
    ['--bots hard', () => click(terminal, 'esc back')],
    ['never cheat', () => terminal.type(KEYS.wheelDown)],
    ['▸  3  Draw', () => click(terminal, 'Saved')],
    ['seed 1', () => click(terminal, 'Kargul')],
    ['move 0 of', () => click(terminal, '▸  ▸|')],
    ['move 1 of', () => terminal.type(KEYS.wheelDown.repeat(3) + KEYS.wheelUp)],
    ['move 3 of', () => click(terminal, '|◂')],
    ['move 0 of', () => {}],
  ]) {
    await terminal.shows(sight);
    action();
  }
});

test.each([
  ['q', (terminal) => terminal.type('q')],
  ['Ctrl-C', (terminal) => terminal.type('\u0003')],
  ['SIGTERM', (terminal) => terminal.signal('SIGTERM')],
])('%s turns the mouse reports off', async (_way, leave) => {
  const terminal = inTerminal('play canton');
  await terminal.shows('enter play');
  expect(takesClicks(terminal)).toBe(true);
  leave(terminal);
  await terminal.exit();
  expect(takesClicks(terminal)).toBe(false);
});

test('--no-mouse never asks for reports, and x changes that', async () => {
  const terminal = inTerminal('play canton --no-mouse');
  await terminal.shows('enter play');
  expect(terminal.raw).not.toContain('[?1000');
  terminal.type('x');
  await terminal.shows('The mouse is on.');
  expect(takesClicks(terminal)).toBe(true);
});
