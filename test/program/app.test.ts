import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { m } from '../../src/client/play/messages.en.ts';
import { english } from '../../src/core/language/message.ts';
import { downloaded, goTo, onTurn, serveApp, storedRecords, withoutServiceWorker } from '../support/app.ts';
import { CHROMIUM, PHONE, playByTouch, SIDEWAYS, startBrowser, tabAt } from '../support/browser.ts';
import { inLines, startClub } from '../support/club.ts';
import { readJson, run } from '../support/program.ts';

const IN_SPANISH = { ...PHONE, locale: 'es-ES' };

describe.skipIf(!CHROMIUM)('the app on its own, in Chromium', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  const appAt = async (route, device = PHONE) =>
    tabAt(browser, `${await serveApp()}#/${route}`, withoutServiceWorker(device));

  async function isSound(tab, words) {
    await tab.shows(words);
    expect(await tab.faults()).toEqual([]);
  }

  test("Enter alone plays a link's match, in which hard moves as it does in the terminal, and the deal can be sent on", async () => {
    const tab = await appAt('play/block?seed=42&players=2&rounds=1&bots=hard&speed=instant');
    await onTurn(tab);
    await tab.until(() => tab.page.keyboard.press('Enter').then(() => tab.isOver()));
    const record = JSON.parse(await downloaded(tab, '[data-over] [data-record]'));
    const own = record.moves.filter(
      (_, position) => position % 2 === Number(!record.shuffles[0].slice(0, 7).includes(record.moves[0].slice(5))),
    );
    await run('play block --seed 42 --players 2 --rounds 1 --bots hard --save m.json', `${own.join('\n')}\n`);
    expect({ ...readJson('m.json'), id: '', startedAt: '' }).toEqual({ ...record, id: '', startedAt: '' });

    await tab.press('Send this deal');
    await isSound(tab, 'Copy');
    await tab.page.goto(await tab.page.getByLabel('The link to this deal').inputValue());
    await onTurn(tab);
    const records = await storedRecords(tab);
    expect(records.map(({ shuffles, seats }) => [shuffles, seats])).toEqual(
      [0, 1].map(() => [record.shuffles, record.seats]),
    );
    expect(tab.requests.filter((url) => new URL(url).origin !== new URL(tab.page.url()).origin)).toEqual([]);

    await goTo(tab, 'play/block?playres=2');
    await isSound(tab, /"playres".*Did you mean players/);
  });

  test('a first tap plays Canton, with a hint and an undo; two people pass the phone under their own house rules', async () => {
    const tab = await appAt('');
    await isSound(tab, /Canton[\s\S]*Block[\s\S]*Texas 42/);
    await tab.doubleTap(tab.button(/^Canton/));
    await onTurn(tab);
    await playByTouch(tab, () => tab.button('Undo').isEnabled());
    await onTurn(tab);
    const lastMove = () => tab.page.locator('.news').textContent();
    const beforeUndo = await lastMove();
    await tab.press('Undo');
    await tab.shows(english(m.undone));
    // That is said before the room has gone back, and a hint for the position that it leaves is dropped.
    await tab.until(async () => (await lastMove()) !== beforeUndo);
    await tab.page.keyboard.press('h');
    await tab.until(async () => (await tab.spotOf('.hint')) || tab.has('no need for a hint'));
    expect(await storedRecords(tab)).toMatchObject([{ game: 'canton', undos: 1 }]);

    await goTo(tab, 'set-up/block');
    await tab.page.getByLabel('Players').selectOption('2');
    await tab.page.getByLabel('Target').fill('61');
    await tab.press('Save as house rules');
    await tab.enter('Name them:', 'Domingo en casa de Mamá');
    await goTo(tab, 'play');
    await tab.press('Set up Domingo en casa de Mamá');
    await tab.page.getByLabel('People on this device').selectOption('2');
    await tab.page.getByLabel('Name 1').fill('Ana');
    await tab.page.getByLabel('Name 2').fill('Ben');
    await isSound(tab, 'Pass it round');
    await tab.press(/^Play$/);
    for (const _player of ['Ana', 'Ben']) {
      await tab.shows(/(Ana|Ben): show my tiles/);
      expect([await tab.has('first to 61'), await tab.page.locator('.hand-tile').count()]).toEqual([true, 0]);
      await tab.tap('[data-next]');
      await playByTouch(tab, () => tab.has('show my tiles'));
    }
  });

  test('in Spanish, every game fits a small phone, with 21 tiles too', async () => {
    const tab = await appAt('play', IN_SPANISH);
    await isSound(tab, 'Cantón');
    const games = `canton block draw?players=2&set=9&hand=21 kargul war match all-fives partner?style=dominican fives-and-threes
      mexican-train?players=8 tsung-shap chickenfoot texas-42`;
    for (const [index, game] of games.split(/\s+/).entries()) {
      await goTo(tab, `play/${game}${game.includes('?') ? '&' : '?'}seed=4&bots=easy`);
      await tab.until(async () => (await storedRecords(tab)).length > index && tab.page.url().includes('saved'));
      await onTurn(tab);
      await tab.playOn();
      expect(await tab.faults(), game).toEqual([]);
    }
    await tab.page.setViewportSize(SIDEWAYS.viewport);
    await isSound(tab, 'Nosotros');
  });

  test("in Spanish, a day's deal has no help and a line to share, and is reviewed into the results; a puzzle counts", async () => {
    const tab = await appAt('learn/kargul', IN_SPANISH);
    await isSound(tab, 'Lecciones');
    await tab.press(/^Reparto del día/);
    await onTurn(tab);
    expect(await tab.button('Pista').count()).toBe(0);
    await tab.until(() => tab.page.keyboard.press('Enter').then(() => tab.isOver()));
    expect(await tab.page.getByLabel('Tu resultado').inputValue()).toMatch(/Kargul.*\d{4}/);
    await isSound(tab, /1 día/);
    await goTo(tab, 'results');
    await isSound(tab, /regalas [\d.,]+ puntos por decisión/);

    await goTo(tab, 'puzzle/kargul?seed=1');
    await isSound(tab, 'Respuesta');
    expect(await tab.page.locator('.hand-tile[aria-pressed="true"]').count()).toBe(0);
    await tab.tap('[data-pick]');
    await tab.tap('[data-move]');
    await isSound(tab, /Acertaste|Fallaste/);
    await goTo(tab, 'saved');
    const backup = JSON.parse(await downloaded(tab, tab.button('Guardar una copia')));
    expect([backup.puzzles.tried, Object.keys(backup.daily.days)]).toEqual([
      1,
      [expect.stringMatching(/^daily-kargul/)],
    ]);
    await isSound(tab, 'Kargul');
  });

  test('a lesson gives its idea, an example, and a position to try', async () => {
    const tab = await appAt('learn/kargul/throw-it-over');
    await tab.press('See an example');
    await isSound(tab, /Throw it over: /);
    await tab.press('Try it yourself');
    await tab.press('Show me');
    await tab.shows(/The answer\s+0 of 3 solved/);
  });

  test('the score pad takes a round in a few taps or by its tiles, corrects one, outlasts a reload, and names the winner', async () => {
    const tab = await appAt('pad', IN_SPANISH);
    await isSound(tab, 'Anotador');
    await tab.press('Empezar');
    await tab.press('Anotar: Nosotros');
    for (const digit of '34') await tab.press(new RegExp(`^${digit}$`));
    await tab.back();
    await tab.press('Anotar: Nosotros');
    await isSound(tab, 'Anotar 34');
    await tab.press('Anotar 34');
    await tab.press('Anotar: Ellos');
    await tab.press('Fichas');
    for (const tile of ['6-6', '5-4']) await tab.press(tile);
    await isSound(tab, 'Anotar 21');
    await tab.press('Anotar 21');
    await tab.shows(/Mano 2: Ellos 21/);
    await tab.page.reload();
    await tab.press(/Mano 1/);
    for (const digit of '333') await tab.press(new RegExp(`^${digit}$`));
    await tab.press('Guardar');
    await tab.shows('solo suman 168');
    for (const _digit of '333') await tab.press('Borrar la cifra');
    for (const digit of '105') await tab.press(new RegExp(`^${digit}$`));
    await tab.press('Guardar');
    await isSound(tab, '¡Ganamos!');
    await tab.press('Deshacer');
    await tab.shows(/Mano 1: Nosotros 34/);
  });

  test('a member plays alone while their table fills, and is called to it; a page that is older than its club reloads', async () => {
    const { link, invitation } = await startClub('--web 0');
    const ann = await tabAt(browser, link, withoutServiceWorker(PHONE), () => {
      sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
      const makeOld = () => document.getElementById('app').setAttribute('data-version', 'old');
      if (sessionStorage.loads === '1') document.addEventListener('readystatechange', makeOld);
    });
    await ann.enter('What is your name?', 'Ann');
    expect(await ann.page.evaluate('sessionStorage.loads')).toBe('2');
    await ann.press('Go to the lobby');
    await ann.press(/^Open a table/);
    await ann.press('Open the table');
    await isSound(ann, 'Tell me when it is my turn');
    await ann.press(/^Play on your own/);
    await ann.press(/^Kargul/);
    await onTurn(ann);
    await (await inLines(invitation, 'Ben')).ask('join 1');
    await ann.shows('is ready');
    await ann.page.reload();
    await ann.press('Go there');
    await ann.shows(/Ben[\s\S]*Canton|Canton[\s\S]*Ben/);
    expect(ann.complaints).toEqual([]);
  });
});
