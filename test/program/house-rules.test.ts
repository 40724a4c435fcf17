import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesNamed } from '../../src/client/menu/house-rules.ts';
import { hostInLines } from '../support/hosting.ts';
import { readJson, run, savedRecords, until } from '../support/program.ts';
import { inTerminal, KEYS } from '../support/terminal.ts';

const FRIDAY = { name: 'Friday', game: 'partner', options: { style: 'dominican', openingPass: 25 } };

function keep(...rules) {
  mkdirSync(process.env.DOMINOES_HOME, { recursive: true });
  writeFileSync(join(process.env.DOMINOES_HOME, 'settings'), JSON.stringify({ rules }));
}

test('rules are saved from the set-up, used from the menu and by name, and deleted', async () => {
  const terminal = inTerminal('');
  await terminal.shows('Start here');
  terminal.type('8');
  await terminal.shows(/Style.*latin/);
  terminal.type(`${KEYS.right}\u001b[F\r`);
  await terminal.shows('Name them');
  terminal.type(`${'x'.repeat(41)}\r`);
  await terminal.shows('41 characters, and the most is 40');
  terminal.type(`${'\u007f'.repeat(41)}Quique-at-the-harbour-club\r`);
  await terminal.shows('saved as Quique-at-the-harbour-club');

  await run('play --rules QUIQUE-at-the-harbour-club --save m.json');
  expect(readJson('m.json')).toMatchObject({
    game: 'partner',
    options: { style: 'spanish', target: 300, count: 'all', opening: 'rotate', openingPass: 0 },
  });

  const again = inTerminal('');
  await again.shows('House rules');
  again.type('u');
  await again.shows(/Quique-at-the-harbour-club +Partner --style spanish/);
  again.type('\r');
  await again.shows(/start a match to 300/);
  again.type(KEYS.esc);
  await again.shows('Start here');
  again.type('udy');
  await again.shows('None is saved');
});

test('flags go over saved rules, in host too', async () => {
  keep(FRIDAY);
  await run('play partner --rules friday --target 50 --save m.json');
  expect(readJson('m.json').options).toMatchObject({ target: 50, capicua: 25, openingPass: 25 });
  await hostInLines('--rules friday');
  await until(() => savedRecords().some(({ seats, options }) => seats[1].guest && options.openingPass === 25));
});

test.each([
  ['play --rules fryday', 'Did you mean Friday? The saved ones are "Friday" and "Odd".'],
  ['play canton --rules friday', 'are for Partner, not Canton'],
  ['rules canton --rules friday', 'are for Partner, not Canton'],
  ['simulate --rules odd', 'cannot be used: the option "arms" must be 4 or 6'],
])('%s is refused', async (args, message) => {
  keep(FRIDAY, { name: 'Odd', game: 'chickenfoot', options: { arms: 5 } });
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('rules shows the game of saved rules, and what they set', async () => {
  keep(FRIDAY);
  const { stdout } = await run('rules --rules friday');
  expect(stdout).toMatch(/^Partner.*House rules, Friday: Partner --style dominican --opening-pass 25.*--capicua 25: /s);
});

test('a name that was stored cut opens by the whole of it too, unless that would be a guess', () => {
  const [cut, other] = ['Domingo en casa', 'Domingo en casa de Papá'].map((name) => ({ ...FRIDAY, name }));
  expect(rulesNamed([cut], 'Domingo en casa de Mamá')).toBe(cut);
  expect(rulesNamed([cut, other], 'domingo en casa')).toBe(cut);
  expect(rulesNamed([cut, other], 'domingo en casa de papá')).toBe(other);
  expect(() => rulesNamed([cut, other], 'Domingo en casa de Mamá')).toThrow('no rules are saved');
  expect(() => rulesNamed([FRIDAY], 'Friday night')).toThrow('no rules are saved');
});
