// In the hasty program, Spanish is a language whose every letter is λ. See support/marked-language.ts.
import { stripVTControlCharacters } from 'node:util';
import { beforeEach, expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { inLines, startClub } from '../support/club.ts';
import { join, TABLE } from '../support/hosting.ts';
import { run, SHORT_WAR, searchLess, until } from '../support/program.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

beforeEach(searchLess);

/** What is the same in every language: names, the keys' caps, one word of both, and what is typed in a shell. */
const NAMES = 'Ana Ben Sol English Español dominoes enter esc tab ctrl normal';
const COMMANDS = /(npx )?dominoes [\w .:/-]+|ssh .*|--[\w-]+( [\w:-]+)?|\S*\/\S+/g;

/** Words of two letters or more that no message has made. */
function unmarked(text, also = '') {
  const words =
    stripVTControlCharacters(text)
      .replace(COMMANDS, ' ')
      .replace(/\w*\d\w*|\b[AJQK][SHDC]\b/g, ' ')
      .match(/\p{sc=Latin}{2,}/gu) ?? [];
  const known = `${NAMES} ${also}`.split(' ');
  expect(text).toContain('λλ');
  return [...new Set(words)].filter((word) => !known.includes(word));
}

/** Presses keys one by one, and gives every screen on the way. A key may change nothing, so none is waited for for long. */
async function screensAfter(terminal, keys) {
  const screens = [terminal.screen];
  for (const key of keys.split(' ')) {
    const [{ length }, deadline] = [terminal.raw, Date.now() + 150];
    terminal.type(KEYS[key] ?? key);
    await until(() => terminal.raw.length > length || Date.now() > deadline);
    await new Promise((wake) => setTimeout(wake, 10));
    screens.push(terminal.screen);
  }
  return screens.join('\n');
}

async function opened(args) {
  const terminal = inTerminal(`${args} --lang es`);
  await terminal.shows('λλλ');
  return terminal;
}

/** Notation is the same in every language too. Line mode lists moves in it, and the rules have examples. */
const NOTATION =
  'play left right up down knock draw pass stop pair triplet ends discard claim on train mexican bid trump doubles none nello ' +
  'flip call red black choose higher lower feed top bottom reveal push';

const oneRound = ({ id, pureLuck }) => `play ${id} --seed ${SHORT_WAR} --bots easy ${pureLuck ? '' : '--rounds 1'}`;

test.each(GAMES)('$id has no word that is not a message, in lines or on a screen', async (game) => {
  const played = await run(
    `${oneRound(game)} --lang es`,
    `ayuda\nocultas\n${'pista\n1\n'.repeat(2)}9-9\nzz\n${'1\n'.repeat(300)}`,
  );
  const terminal = await opened(`${oneRound(game)} --speed instant`);
  const screens = await screensAfter(terminal, 'enter h enter i esc l esc ? esc enter');
  expect(unmarked(played.stdout + played.stderr, `${NOTATION} ocultas zz ${game.id.replaceAll('-', ' ')}`)).toEqual([]);
  expect(unmarked(screens)).toEqual([]);
});

test('nor have the menus', async () => {
  const terminal = await opened('');
  const screens = await screensAfter(terminal, 'enter down down esc u esc m esc s esc o down down esc h esc ? esc');
  expect(unmarked(screens)).toEqual([]);
});

test('nor has the coach', async () => {
  await run('play block --players 2 --rounds 1 --seed 1 --bots easy --save m.json', '1\n'.repeat(30));
  const commands = [
    'review m.json',
    'analyse m.json --at 2',
    'learn kargul',
    'puzzle kargul --seed 1',
    'stats',
    'daily kargul',
  ];
  const inPipes = await Promise.all(commands.map((command) => run(`${command} --lang es`, '1\n'.repeat(3))));
  const screens = [];
  for (const command of ['review m.json', 'replay m.json', 'learn kargul', 'puzzle kargul --seed 1'])
    screens.push(await screensAfter(await opened(command), 'enter right enter enter'));
  const lines = inPipes.map(({ stdout, stderr }) => stdout + stderr).join('\n');
  expect([unmarked(lines, `${NOTATION} json daily kargul`), unmarked(screens.join('\n'))]).toEqual([[], []]);
});

test('nor has the club', async () => {
  const { invitation } = await startClub('--name Sol');
  const ben = await inLines(invitation, 'Ben');
  await ben.ask('lang es');
  const { length } = ben.raw;
  for (const line of ['nueva kargul', 'mesas', 'quien', 'ayuda', 'historial', 'unirse 9']) await ben.ask(line);
  const ana = await join(invitation, { ...TABLE, env: { LANG: 'es_DO.UTF-8' } });
  await ana.shows('λλλ');
  const screens = await screensAfter(ana, 'Ana enter enter r esc h esc w esc n down esc enter enter g esc');
  expect([unmarked(screens), unmarked(ben.raw.slice(length), NOTATION)]).toEqual([[], []]);
});
