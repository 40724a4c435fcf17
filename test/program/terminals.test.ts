import { expect, test } from 'vitest';
import { PROGRAM, readJson } from '../support/program.ts';
import { inTerminal } from '../support/terminal.ts';

const PLAY = 'play canton --seed 42 --speed instant --save m.json';

async function atTheTable(flags = '', settings = {}) {
  const terminal = inTerminal(`${PLAY} ${flags}`, settings);
  await terminal.shows('q quit');
  return terminal;
}

const styleCodes = ({ raw }) => raw.split('\u001b').flatMap((part) => /^\[([\d;]+)m/.exec(part)?.[1] ?? []);

test.each([
  ['NO_COLOR', '', { NO_COLOR: '1' }],
  ['--no-color', '--no-color', {}],
])('%s loses no information', async (_how, flags, env) => {
  const [coloured, plain] = [await atTheTable(), await atTheTable(flags, { env })];
  expect(styleCodes(coloured).length).toBeGreaterThan(0);
  expect(new Set(styleCodes(plain))).toEqual(new Set(['1', '2', '7', '22', '27']));
  expect(plain.screen.replace(/ +$/gm, '')).toBe(coloured.screen.replace(/ +$/gm, ''));
  expect(plain.screen).toMatch(/▸ You.*╚══1══╝/s);
});

test('a terminal of 16 colours is sent no others', async () => {
  const codes = styleCodes(await atTheTable('', { env: { TERM: 'xterm' } }));
  expect(codes).toContain('107');
  expect(codes.filter((code) => /^[34]8;/.test(code))).toEqual([]);
});

test('a locale that is not UTF-8 gets ASCII, names included', async () => {
  const terminal = await atTheTable('--seat human:Zoë', { env: { LANG: 'C' } });
  expect(terminal.screen).toMatch(/\|o {3}o\|.*> Zoe/s);
  terminal.type('q');
  await terminal.exit();
  expect(terminal.raw).not.toMatch(/\P{ASCII}/u);
});

test('a dumb terminal gets line mode', async () => {
  const terminal = inTerminal(PLAY, { env: { TERM: 'dumb' } });
  await terminal.shows('1. discard');
  terminal.type('quit\r');
  expect(await terminal.exit()).toBe(0);
  expect(terminal.raw).not.toContain('\u001b');
});

test('resizing redraws cleanly, and a window that is too small says so and recovers', async () => {
  const terminal = await atTheTable();
  const before = terminal.screen;
  terminal.resize(120, 40);
  await terminal.shows(/^ Canton.{100,}seed 42\s*\n.*░.*q quit/s);
  expect(terminal.screen.match(/Boneyard/g)).toHaveLength(1);

  terminal.resize(40, 10);
  await terminal.shows(/40x10.*80x24/s);
  terminal.resize(80, 24);
  await terminal.until(() => terminal.screen === before);
});

test.each([
  ['Ctrl-C', (terminal) => terminal.type('\u0003'), 130],
  ['a hang-up', (terminal) => terminal.signal('SIGHUP'), 129],
  ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
])('%s leaves the match saved and the terminal sane', async (_how, stop, code) => {
  const terminal = await atTheTable();
  terminal.type('\r');
  await terminal.shows('You discarded');
  stop(terminal);
  expect([await terminal.exit(), terminal.onAlternateScreen]).toEqual([code, false]);
  expect(terminal.screen).toContain('dominoes resume m.json');
  expect(readJson('m.json').moves.length).toBeGreaterThan(0);
});

test('a crash is told in one line, on the restored terminal', async () => {
  const crash = "data:text/javascript,process.on('SIGUSR2', () => { throw new Error('a crash') })";
  const terminal = inTerminal(['--import', crash, PROGRAM, ...PLAY.split(' ')], { command: process.execPath });
  await terminal.shows('q quit');
  terminal.signal('SIGUSR2');
  expect([await terminal.exit(), terminal.onAlternateScreen]).toEqual([1, false]);
  expect(terminal.screen.trim()).toMatch(/resume m\.json\ndominoes: something went wrong: a crash$/);
});

test('Ctrl-Z gives the shell back, and fg brings the table back', async () => {
  const shell = inTerminal('--norc -i', { command: 'bash', env: { PS1: 'ready> ', HISTFILE: '' } });
  await shell.shows('ready>');
  shell.type(`"${process.execPath}" "${PROGRAM}" ${PLAY}\r`);
  await shell.shows('q quit');
  shell.type('\u001a');
  await shell.shows(/Stopped.*ready>/s);
  expect(shell.onAlternateScreen).toBe(false);

  shell.type('fg\r');
  await shell.shows('q quit');
  shell.type('\r');
  await shell.shows('You discarded');
  shell.type('q');
  await shell.shows(/dominoes resume m\.json.*ready>/s);
});

test('keys that we do not use, and a pasted sentence, do nothing at the table', async () => {
  const terminal = await atTheTable();
  const before = terminal.screen;
  expect(terminal.raw).toContain('\u001b[?2004h');
  terminal.type('\u001b[1;5P\u001b[1;2Q\u001b[29~\u001b[200~2 hurrah, quite a hand\r\u001b[201~?');
  await terminal.shows('Canton: help');
  terminal.type('\u001b');
  await terminal.until(() => terminal.screen === before);

  terminal.type('\u001bOq\u001bOM');
  await terminal.shows('You discarded 6-1');
  terminal.type('q');
  await terminal.exit();
  expect([readJson('m.json').hints, terminal.raw.includes('\u001b[?2004l')]).toEqual([undefined, true]);
});

test('a burst of keys is not drawn key by key, and q does not wait for the end of it', async () => {
  const terminal = await atTheTable();
  const frame = terminal.raw.length;
  terminal.type(`${'12'.repeat(200)}?`);
  await terminal.shows('Canton: help');
  expect(terminal.raw.length).toBeLessThan(frame * 20);

  const war = inTerminal('play war --seed 3 --save war.json');
  await war.shows('q quit');
  war.type(`${'\ru'.repeat(2000)}q`);
  expect(await war.exit()).toBe(0);
  expect(readJson('war.json').undos ?? 0).toBeLessThan(1000);
});
