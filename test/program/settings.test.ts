import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { today } from '../../src/coach/daily/daily.ts';
import { english } from '../../src/core/language/message.ts';
import { coachStore } from '../../src/node/local-coach.ts';
import { onSetAside } from '../../src/node/store/small-file.ts';
import { ALWAYS_FIRST, readJson, run, savedRecords, until } from '../support/program.ts';
import { enterUntil, inTerminal, KEYS, takesClicks } from '../support/terminal.ts';

const settingsPath = () => join(process.env.DOMINOES_HOME, 'settings');

function remember(text) {
  mkdirSync(process.env.DOMINOES_HOME, { recursive: true });
  writeFileSync(settingsPath(), typeof text === 'string' ? text : JSON.stringify(text));
}

async function visit(args, steps) {
  const terminal = inTerminal(args);
  for (const [sight, keys] of steps) {
    await terminal.shows(sight);
    terminal.type(keys);
  }
  return terminal;
}

test("the name, pace, mouse, marks and a game's set-up are remembered", async () => {
  const first = await visit('', [
    ['Settings', 'o'],
    ['These are remembered', '\r'],
    ['What is your name?', 'Quin\r'],
    ['◂ Quin ▸', `${KEYS.down}${KEYS.right}${KEYS.down}\r${KEYS.down}\r${KEYS.esc}`],
    ['never cheat', '7'],
    ['Spinner', '3\r'],
    [/Bot 3.*Quin/s, 'q'],
  ]);
  await first.exit();
  expect(readJson(settingsPath())).toEqual({
    name: 'Quin',
    speed: 'fast',
    mouse: false,
    marks: false,
    setups: { 'all-fives': { players: 3 } },
  });

  const second = await visit('', [['Settings', '7']]);
  await second.shows('play all-fives --players 3 --seat human:Quin');
  expect(takesClicks(second)).toBe(false);
});

test('a flag wins, is not remembered, and a seed deals the same match whatever was', async () => {
  const PLAY = 'play all-fives --seed 8 --first 1 --save m.json';
  await run(PLAY);
  const { options, shuffles } = readJson('m.json');
  const settings = { mouse: false, marks: false, setups: { 'all-fives': { players: 3, bots: 'hard' } } };
  remember(settings);
  expect((await run(PLAY)).stdout).toContain('(ends');
  expect((await run(`${PLAY} --no-marks`)).stdout).not.toContain('(ends');
  const plain = await visit(PLAY, [['enter play', '']]);
  expect(plain.screen).not.toContain('after this move');
  plain.type('q');
  await plain.exit();

  const terminal = inTerminal(`${PLAY} --mouse --marks`);
  await terminal.shows('after this move');
  expect(takesClicks(terminal)).toBe(true);
  expect(readJson('m.json')).toMatchObject({ options, shuffles, seats: [{}, { player: 'medium' }] });
  expect(readJson(settingsPath())).toEqual(settings);
});

test.each(['{"speed": "fa', '{"speed": "warp"}', '[]', ''])(
  'a settings file of %j is named and ignored, and kept aside when a setting changes',
  async (text) => {
    remember(text);
    expect(await run('play kargul')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(`ignoring ${settingsPath()}`),
    });
    const terminal = await visit('play kargul', [
      ['damaged', 'p'],
      ['Pace: fast', ''],
    ]);
    await until(() => existsSync(`${settingsPath()}.damaged`) && existsSync(settingsPath()));
    expect([readJson(settingsPath()).speed, readFileSync(`${settingsPath()}.damaged`, 'utf8')]).toEqual(['fast', text]);
    terminal.type('q');
    await terminal.shows(/so\s*a\s*new\s*one|kept\s*as/);
  },
);

test('Canton has a short match, and Play again deals its table afresh', async () => {
  const terminal = await visit('', [
    ['Settings', '\r'],
    ['a short one', 's'],
  ]);
  await enterUntil(terminal, 'u undo');
  terminal.type(KEYS.esc);
  await terminal.shows('Play again');
  terminal.type('a');
  await terminal.shows('round 1 of 2');
  await until(() => savedRecords().length === 2);
  const [one, other] = savedRecords();
  expect([one.options, one.seed === other.seed]).toEqual([other.options, false]);
});

test('a match that was only dealt is not listed, and another is deleted only after asking', async () => {
  await run('play kargul --seed moved', '1\n');
  await run('play canton --seed dealt --save m.json');
  expect([readJson('m.json').seed, (await run('matches')).stdout.match(/Kargul|Canton/g)]).toEqual([
    'dealt',
    ['Kargul'],
  ]);
  expect((await run('resume', ALWAYS_FIRST)).stdout).toContain('Seed moved');

  const terminal = await visit('matches', [
    ['seed moved', 'd'],
    ['for good?', 'n'],
    ['seed moved', 'd'],
  ]);
  await terminal.shows('for good?');
  expect(savedRecords()).toHaveLength(2);
  terminal.type('y');
  await terminal.shows('None yet');
  expect(savedRecords()).toMatchObject([{ seed: 'dealt' }]);
});

test("today's deal from the menu is assisted if its seed was dealt, even without a move", async () => {
  await run('play canton --seed other', '1\n');
  await run(`play canton --seed daily-canton-${today()}`);
  const terminal = await visit('', [['Play again', 'd']]);
  await terminal.until(() => savedRecords().some(({ id }) => id.startsWith('daily')));
  expect(savedRecords().find(({ id }) => id.startsWith('daily'))).toMatchObject({ peeked: true });
});

test("today's first try at the daily deal cannot be deleted for another", async () => {
  await run('daily kargul --date 2999-01-01', '1\n');
  await visit('matches', [
    ['Kargul', 'd'],
    ['so it is kept until', ''],
  ]);
  expect(savedRecords()).toHaveLength(1);
});

test('a damaged daily file is named, and so is its copy, which replaces no earlier one', async () => {
  const path = join(process.env.DOMINOES_HOME, 'daily');
  remember({});
  writeFileSync(path, '{ "days": ');
  writeFileSync(`${path}.damaged`, 'earlier');
  expect((await run('daily --calendar')).stderr).toMatch(/ignoring .*daily, which is damaged/);
  const notices = [];
  onSetAside((notice) => notices.push(english(notice)));
  await coachStore.daily.update((log) => log);
  expect(notices).toEqual([expect.stringMatching(/daily was damaged.*kept as daily.damaged-2/)]);
  expect(['.damaged', '.damaged-2'].map((end) => readFileSync(path + end, 'utf8'))).toEqual(['earlier', '{ "days": ']);
});

test('auto-knock is remembered, and q in a match from the menu says how to get back', async () => {
  remember({ speed: 'fast' });
  const terminal = await visit('', [
    ['Settings', 'o'],
    [/Auto-knock\s+off/, `${KEYS.down.repeat(4)}\r`],
    [/Auto-knock\s+◂ on/, KEYS.esc],
    ['never cheat', '7'],
    ['Spinner', '\r'],
    [/esc back +q quit/, 'q'],
  ]);
  await terminal.exit();
  expect(readJson(settingsPath())).toMatchObject({ speed: 'fast', autoKnock: true });
  await terminal.shows(/Back to the menu: .*Esc goes back/s);
});
