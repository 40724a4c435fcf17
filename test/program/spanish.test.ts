import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { CHROMIUM, PHONE, startBrowser, tabAt } from '../support/browser.ts';
import { inLines, startClub } from '../support/club.ts';
import { hostOnTheWeb, join, TABLE } from '../support/hosting.ts';
import { ALWAYS_FIRST, readJson, run, scratch, searchLess } from '../support/program.ts';
import { inTerminal } from '../support/terminal.ts';

const IN_SPANISH = { LANG: 'es_DO.UTF-8' };
const KARGUL = 'play kargul --seed 1 --bots easy';

test('piped output does not change with the locale, and a record does not with the language', async () => {
  const [usual, abroad, asked] = await Promise.all([
    run(`${KARGUL} --save a.json`, ALWAYS_FIRST),
    run(`${KARGUL} --save b.json`, ALWAYS_FIRST, IN_SPANISH),
    run(`${KARGUL} --save c.json --lang es`, ALWAYS_FIRST),
  ]);
  expect(abroad.stdout.replaceAll('b.json', 'a.json')).toBe(usual.stdout);
  expect(asked.stdout).toMatch(/Pusiste el 3-0/);
  const [{ moves, seats }, other] = [readJson('a.json'), readJson('c.json')];
  expect(other).toMatchObject({ moves, seats });
});

test('a screen follows the locale, and its language can be changed in mid-match', async () => {
  const terminal = inTerminal('play parejas --seed 1 --bots easy --speed instant', { env: IN_SPANISH });
  await terminal.shows('Nosotros');
  terminal.type('/');
  await terminal.shows('Your turn');
  expect(terminal.screen).not.toMatch(/Nosotros|jugó|salió/);
});

test("a wrong command is refused in Spanish, commander's words too", async () => {
  const { code, stderr } = await run('play canton --lang es --jugadorez 3');
  expect([code, stderr]).toEqual([2, expect.stringMatching(/opción.*--jugadorez/)]);
  expect(stderr).not.toMatch(/unknown|error:|\bsee\b/i);
});

test('a sheet is read in Spanish', async () => {
  const hand = '6-4 5-5 5-1 3-2 2-0 1-1 4-0';
  writeFileSync(scratch('en'), `game: partner\nstyle: dominican\nfirst: 2\nseat 1: ${hand}\nmoves: 6-6, 6-3, pass\n`);
  writeFileSync(
    scratch('es'),
    `Juego: Parejas\nestilo: dominicano\nsale: 2\nasiento 1: ${hand}\njugadas: 6-6, 6-3, paso\n`,
  );
  searchLess();
  const [english, spanish] = await Promise.all([run('analyse en --json'), run('analyse es --json')]);
  expect([english.code, spanish]).toEqual([0, english]);
});

test('at one table each member reads their own language, phrases too, and the club remembers it', async () => {
  const [{ invitation }, key] = [await startClub(), freshKey()];
  const [ana, ben] = [await inLines({ ...invitation, key }, 'Ana'), await inLines(invitation, 'Ben')];
  await ana.ask('idioma es');
  expect(await ana.ask('nueva kargul')).toBe('Mesa 1\n');
  await ben.ask('join 1');
  await ben.ask('say 3', /Thanks/);
  await ana.shows(/Ben: .?Gracias/);
  const again = await join({ ...invitation, key }, TABLE);
  await again.shows('? ayuda');
});

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  test('a page follows the browser, fetches Spanish only when it is used, and keeps a change made in mid-match', async ({
    onTestFinished,
  }) => {
    const browser = await startBrowser();
    onTestFinished(() => browser.close());
    const { links } = await hostOnTheWeb('parejas --seed 1 --seat guest:Ana --seat guest:Ben --bots easy');
    const [ana, ben] = [await tabAt(browser, links[0], { ...PHONE, locale: 'es-DO' }), await tabAt(browser, links[1])];
    const hasSpanish = ({ requests }) => requests.some((url) => url.includes('spanish'));
    const lang = ({ page }) => page.getAttribute('html', 'lang');
    await ana.shows('Nosotros');
    await ben.shows('Them');
    expect([await lang(ana), hasSpanish(ana), await lang(ben), hasSpanish(ben)]).toEqual(['es', true, 'en', false]);

    await ben.press('More');
    await ben.press('Español');
    await ben.shows('Nosotros');
    expect(await ben.text()).not.toMatch(/Them|played|opened/);
    await ben.page.reload();
    await ben.shows('Nosotros');
    expect([await lang(ben), await ben.faults()]).toEqual(['es', []]);
  });
});
