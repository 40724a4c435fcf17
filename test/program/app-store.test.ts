import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { downloaded, goTo, onTurn, serveApp, storedRecords, withoutServiceWorker } from '../support/app.ts';
import { CHROMIUM, PHONE, playByTouch, startBrowser, Tab, tabAt } from '../support/browser.ts';
import { readJson, run, scratch } from '../support/program.ts';

const KARGUL = 'play/kargul?seed=1&bots=easy&first=1';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Any web server, with the test's folder under a path. */
async function staticHost() {
  const server = createServer(({ url }, response) => {
    const file = scratch(url.replace(/^\/games\/dominoes/, 'site').replace(/\/$/, '/index.html'));
    if (!existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? '', 'cache-control': 'no-store' })
      .end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { stop, link: `http://127.0.0.1:${server.address().port}/games/dominoes/` };
}

const tilesIn = (tab) => tab.page.locator('.hand-tile').count();
const movesIn = async (tab) => (await storedRecords(tab))[0].moves.length;

/** Makes one move, and waits for the next turn. */
async function move(tab) {
  const tiles = await onTurn(tab).then(() => tilesIn(tab));
  await playByTouch(tab, async () => (await tilesIn(tab)) < tiles);
  await onTurn(tab);
}

async function anotherTab({ page }) {
  const tab = new Tab(await page.context().newPage());
  await tab.page.goto(page.url());
  await onTurn(tab);
  return tab;
}

test("web --out replaces an earlier copy of the app, and nobody else's page", async () => {
  for (const _time of [1, 2]) expect(await run('web --out site')).toMatchObject({ code: 0, stderr: '' });
  mkdirSync(scratch('blog'));
  writeFileSync(scratch('blog/index.html'), 'mine');
  expect(await run('web --out blog')).toMatchObject({ code: 1, stderr: expect.stringContaining('blog/index.html') });
  expect(readFileSync(scratch('blog/index.html'), 'utf8')).toBe('mine');
});

describe.skipIf(!CHROMIUM)("the app's store, in Chromium", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  const appAt = async (route) => tabAt(browser, `${await serveApp()}#/${route}`, withoutServiceWorker(PHONE));

  async function give(tab, name, text) {
    await tab.page
      .locator('input[type="file"]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  test('no move is lost to a reload, a second tab, a killed tab or a full store', async () => {
    const first = await appAt(KARGUL);
    await move(first);
    await first.page.reload();
    await onTurn(first);
    expect([await tilesIn(first), await movesIn(first), (await storedRecords(first)).length]).toEqual([10, 2, 1]);

    const second = await anotherTab(first);
    await move(second);
    await move(second);
    const { moves } = (await storedRecords(second))[0];
    await playByTouch(first, () => first.has('gone on in another tab'));
    await onTurn(first);
    expect([await tilesIn(first), (await storedRecords(first))[0].moves]).toEqual([8, moves]);

    await move(second);
    await second.page.close({ runBeforeUnload: false });
    const third = await anotherTab(first);
    expect([await tilesIn(third), await movesIn(third)]).toEqual([7, 8]);

    // The room's worker is given a disk that is full.
    const setFull = (isFull) =>
      Promise.all(
        third.page.workers().map((worker) =>
          worker.evaluate((full) => {
            self.put ??= IDBObjectStore.prototype.put;
            const refuse = () => {
              throw new DOMException('', 'QuotaExceededError');
            };
            IDBObjectStore.prototype.put = full ? refuse : self.put;
          }, isFull),
        ),
      );
    await setFull(true);
    await playByTouch(third, () => third.has("this browser's storage is full"));
    expect([await tilesIn(third), await movesIn(third)]).toEqual([7, 8]);
    await setFull(false);
    await third.until(async () => (await tilesIn(third)) === 6);
    expect(await movesIn(third)).toBeGreaterThan(8);
  });

  test('records go both ways, a bad file gets the same message as in the terminal, and a backup of version 1 opens whole', async () => {
    await run('play kargul --seed 1 --first 1 --bots easy --save m.json', '1\n1\n');
    const text = readFileSync(scratch('m.json'), 'utf8');
    const tab = await appAt('saved');
    for (const [name, bad] of [
      ['cut.json', text.slice(0, 300)],
      ['wrong.json', text.replace(/"play \d\/\d"/, '"play 9/9"')],
      ['notes.txt', 'milk, eggs'],
    ]) {
      writeFileSync(scratch(name), bad);
      const { stderr } = await run(`replay ${name}`);
      await give(tab, name, bad);
      await tab.shows(/open .*/.exec(stderr)[0]);
    }
    await give(tab, 'm.json', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await tab.press(/^Kargul/);
    await move(tab);
    await tab.press('More');
    writeFileSync(scratch('back.json'), await downloaded(tab, tab.button('Save the record')));
    expect(await run('replay back.json --json')).toMatchObject({ code: 0, stderr: '' });
    expect(readJson('back.json')).toMatchObject({ id: readJson('m.json').id, moves: { length: 6 } });

    await goTo(tab, 'saved');
    await give(tab, 'm.json', text);
    await tab.shows('1 was here already');
    expect(await movesIn(tab)).toBe(6);

    const fixture = readFileSync('test/fixtures/page-store-1/backup.json', 'utf8');
    await give(tab, 'cut.json', fixture.slice(0, -9));
    await tab.shows('a backup that has been cut short');
    await give(tab, 'backup.json', fixture);
    await tab.shows(`It had ${JSON.parse(fixture).matches.length} matches.`);
    const { matches, ...kept } = JSON.parse(fixture);
    expect(JSON.parse(await downloaded(tab, tab.button('Save a backup')))).toMatchObject({
      ...kept,
      matches: expect.arrayContaining(matches),
    });
  });

  test("a reload at a round's end comes back to its summary, and a match's first turn says what to do", async () => {
    const tab = await appAt('play/block?seed=1&players=2&hand=3&first=1&opening=rotate&bots=easy');
    await tab.shows('Tap a tile');
    await playByTouch(tab, () => tab.has('Round 1 is over'));
    await tab.page.reload();
    await tab.shows('Round 1 is over');
    await tab.tap('[data-next]');
    await onTurn(tab);
    expect([await tab.has('round 2'), await tab.has('Tap a tile')]).toEqual([true, false]);
  });

  test("a day's deals that are played elsewhere mark its first try, and an older backup takes no mark away", async () => {
    const tab = await appAt('daily/kargul');
    await move(tab);
    await goTo(tab, 'saved');
    const backup = await downloaded(tab, tab.button('Save a backup'));
    const [{ seed, moves }] = await storedRecords(tab);
    await goTo(tab, `play/kargul?seed=${seed}`);
    await tab.until(async () => (await storedRecords(tab)).length === 2);
    const firstTry = async () => (await storedRecords(tab)).find(({ id }) => id === seed);
    await goTo(tab, 'saved');
    await give(tab, 'backup.json', backup);
    await tab.shows('here already');
    expect(await firstTry()).toMatchObject({ peeked: true, moves });
  });

  test('what version 1 of the store holds opens whole', async () => {
    const link = await serveApp();
    const stores = JSON.parse(readFileSync('test/fixtures/page-store-1/stores.json', 'utf8'));
    const tab = await tabAt(browser, `${link}icon.svg`, withoutServiceWorker(PHONE));
    await tab.page.evaluate(
      (all) =>
        new Promise((done) => {
          const opening = indexedDB.open('dominoes', 1);
          opening.onupgradeneeded = () => {
            for (const [name, entries] of Object.entries(all)) {
              const store = opening.result.createObjectStore(name);
              for (const [key, value] of entries) store.put(value, key);
            }
          };
          opening.onsuccess = () => done(opening.result.close());
        }),
      stores,
    );
    await tab.page.goto(`${link}#/results`);
    await tab.shows(/Kargul: you give away/);
    await goTo(tab, 'pad');
    await tab.shows('Us 34');
    await goTo(tab, 'play');
    await tab.shows('Sundays');
    await tab.press(/^Continue/);
    await onTurn(tab);
    expect(await storedRecords(tab)).toEqual(stores.records.map(([, text]) => JSON.parse(text)));
  });

  test('written out under a path, it takes up a new version only between matches, and works with the server gone', async () => {
    await run('web --out site');
    const { link, stop } = await staticHost();
    const tab = await tabAt(browser, `${link}#/${KARGUL}`);
    const isWaiting = () => tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await move(tab);
    await tab.until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
    const devtools = await tab.page.context().newCDPSession(tab.page);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);

    const rewrite = (name, from, to) =>
      writeFileSync(scratch(name), readFileSync(scratch(name), 'utf8').replace(from, to));
    rewrite('site/index.html', '<title>dominoes', '<title>newer');
    rewrite('site/service-worker.js', /(url:"index.html",revision:")/, '$1newer');
    await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await tab.until(isWaiting);
    await move(tab);
    expect([await tab.page.title(), await isWaiting()]).toEqual(['dominoes', true]);

    stop();
    await goTo(tab, 'play');
    await tab.until(async () => (await tab.page.title().catch(() => '')) === 'newer');
    await tab.press('Español');
    await tab.press(/^Continuar/);
    await onTurn(tab);
    expect(await tilesIn(tab)).toBe(9);
    await tab.press('Pista');
    await tab.until(() => tab.spotOf('.hint'));
    await goTo(tab, 'pad');
    await tab.page.reload();
    await tab.shows('Anotador');
  });
});
