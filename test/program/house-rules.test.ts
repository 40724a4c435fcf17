import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
  terminal.type('Quique\r');
  await terminal.shows('saved as Quique');

  await run('play --rules QUIQUE --save m.json');
  expect(readJson('m.json')).toMatchObject({
    game: 'partner',
    options: { style: 'spanish', target: 300, count: 'all', opening: 'rotate', openingPass: 0 },
  });

  const again = inTerminal('');
  await again.shows('House rules');
  again.type('u');
  await again.shows(/Quique +Partner --style spanish/);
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
  ['simulate --rules odd', 'cannot be used: the option "arms" must be 4 or 6'],
])('%s is refused', async (args, message) => {
  keep(FRIDAY, { name: 'Odd', game: 'chickenfoot', options: { arms: 5 } });
  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
