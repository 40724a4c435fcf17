import { join as joinPath } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Database } from '../../src/server/club/store/database.ts';
import { sha256 } from '../../src/server/codes.ts';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { CHROMIUM, linksIn, PHONE, playByTouch, startBrowser, tabAt } from '../support/browser.ts';
import { inLines, startClub } from '../support/club.ts';
import { join, playOut, TABLE } from '../support/hosting.ts';
import { run, searchLess } from '../support/program.ts';

let browser = null;

async function member(link, name, ...settings) {
  const tab = await tabAt(browser, link, ...settings);
  await tab.enter('What is your name?', name);
  await tab.press('Go to the lobby');
  await tab.shows('A new table');
  return tab;
}

const routeOf = ({ page }) => new URL(page.url()).hash;
const choose = ({ page }, field, label) => page.getByLabel(field, { exact: true }).selectOption({ label });
const tablesOf = async (inTerminal) => (await inTerminal.json('tables --json')).tables;

async function isSound(tab, words) {
  await tab.shows(words);
  expect(await tab.faults()).toEqual([]);
}

async function fromMenu(tab, command) {
  await tab.press('More');
  await tab.press(command);
}

describe.skipIf(!CHROMIUM)('the club in Chromium', () => {
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  test('a newcomer takes a name and a personal link, and is known by a cookie until the owner signs them out', async () => {
    const { link, invitation } = await startClub('--web 0');
    await inLines(invitation, 'Ben');
    const ann = await tabAt(browser, link, PHONE, () => {
      if (location.protocol === 'data:') return;
      localStorage.token = 'the secret of another app on this domain';
      // A page on plain http has neither, unless it is on loopback.
      delete Navigator.prototype.clipboard;
      delete Navigator.prototype.share;
    });
    const { page } = ann;
    await ann.enter('What is your name?', 'Ben');
    await isSound(ann, 'That name is taken by Ben');
    await ann.enter('What is your name?', 'Ann');
    await isSound(ann, 'Welcome, Ann');
    expect(await page.getByRole('img', { name: 'QR code' }).isVisible()).toBe(true);
    await ann.press('Copy');
    await ann.shows('Copied.');
    await ann.press('Go to the lobby');
    await ann.press('Chat');
    await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
    const own = await page.getByRole('textbox', { name: 'Message' }).inputValue();
    expect([linksIn(own), own === link]).toEqual([[own], false]);

    const cookies = await page.context().cookies();
    expect(cookies).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);
    expect(cookies[0].expires).toBeGreaterThan(Date.now() / 1000 + 300 * 86_400);
    const hello = new Promise((heard) => page.once('websocket', (socket) => socket.once('framesent', heard)));
    await page.goto(`data:text/html,<a href="${encodeURIComponent(link)}">club</a>`);
    await page.click('a');
    expect((await hello).payload).not.toContain('token');
    await ann.press('Your name and link');
    await isSound(ann, 'Make a new link');
    await ann.press('Change my name');
    await isSound(ann, 'Your ratings stay with you');
    await ann.enter('What is your name?', '<i>Anna');
    await ann.shows(/<i>Anna\s+Change my name/);

    const laptop = await tabAt(browser, own);
    await laptop.shows(/<i>Anna[\s\S]*A new table/);
    await run(['club', 'link', '<i>Anna']);
    await ann.shows('signed you out');
    await page.reload();
    await ann.shows('What is your name?');
  });

  test('a member turns notices on, which outlasts a reload, and off', async () => {
    const { link } = await startClub('--web 0');
    // A real subscription would call the browser's maker.
    const ann = await member(link, 'Ann', PHONE, () => {
      const subscription = () => ({
        endpoint: 'https://fcm.googleapis.com/made-up',
        options: { applicationServerKey: Uint8Array.from(atob(localStorage.pushKey), (each) => each.charCodeAt(0)) },
        toJSON: () => ({ keys: { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) } }),
        unsubscribe: async () => localStorage.removeItem('pushKey'),
      });
      window.Notification = { permission: 'default', requestPermission: async () => 'granted' };
      PushManager.prototype.getSubscription = async () => (localStorage.pushKey ? subscription() : null);
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.pushKey = applicationServerKey.replaceAll('-', '+').replaceAll('_', '/');
        return subscription();
      };
    });
    const database = new Database(joinPath(process.env.DOMINOES_HOME, 'club.db'));
    const stored = () => database.all('SELECT endpoint FROM subscriptions').length;
    await ann.press('Your name and link');
    await ann.press('Tell me when it is my turn');
    await ann.shows(/page closed.\s+on/);
    database.run('DELETE FROM subscriptions');
    await ann.page.reload();
    await ann.until(() => stored() === 1);
    await ann.shows(/page closed.\s+on/);
    await ann.press('Tell me when it is my turn');
    await ann.shows(/page closed.\s+off/);
    expect(stored()).toBe(0);
  });

  test('a browser that schema 1 knew by its token is known, and from then on by a cookie', async () => {
    const { link, invitation } = await startClub('--web 0');
    await (await inLines(invitation, 'Ann')).ask('new kargul --seat me\nresign', /resigned/);
    const database = new Database(joinPath(process.env.DOMINOES_HOME, 'club.db'));
    database.run('INSERT INTO devices VALUES (?, 1)', sha256(`browser ${Array(8).fill(1234567).join('-')}`));
    const ann = await tabAt(browser, link, { ...PHONE, timezoneId: 'Pacific/Kiritimati' }, () => {
      if (sessionStorage.visited) localStorage.clear();
      else [localStorage.token, sessionStorage.visited] = [Array(8).fill(1234567).join('-'), 'yes'];
    });
    await ann.press('History');
    await ann.page.reload();
    await ann.shows(new RegExp(`Kargul[^]*${new Date(Date.now() + 14 * 3_600_000).toISOString().slice(0, 10)}`));
  });

  test('a phone and a terminal meet, play by touch, are rated, agree to a rematch, and look back', async () => {
    searchLess();
    const { invitation, link } = await startClub('--web 0');
    const me = { ...invitation, key: freshKey() };
    await (await inLines(me, 'Ann')).ask('new block --players 2 --hand 5 --rounds 1\nleave', /in the lobby/);
    const cy = await member(link, 'Cy');
    await cy.press(/Block rated, 45s a move.*Sit down Ann v open/);
    await isSound(cy, 'Waiting for Ann');
    await cy.page.reload();
    await cy.shows('Waiting for Ann');
    const ann = await join(me, TABLE);
    await ann.shows('Waiting for you');
    ann.type('\r');
    await Promise.all([playByTouch(cy), playOut([ann])]);
    await cy.shows(/Cy 1\d{3}/);
    ann.type('n');
    await isSound(cy, 'Ann would like a rematch, at table 2.');
    await cy.press('Accept the rematch');
    await ann.shows(/hash \w{8}/);
    await fromMenu(cy, 'Resign or call off');
    await cy.press('Call it off');
    await cy.shows(/A new table[\s\S]*Table 2 is called off/);
    await cy.press('Dismiss');

    await cy.press('Ratings');
    await isSound(cy, /Cy\s+1\d{3}\?\s+1/);
    await cy.press('Members');
    await isSound(cy, /Ann\s+You won \d, (drew 1, )?lost \d/);
    await cy.press('History');
    await isSound(cy, /Ann \d+, Cy \d+/);
    await cy.press('Block');
    await isSound(cy, /Match 1, .*, rated/);
    await cy.press('Review');
    await cy.shows(/\d decisions?: |no real decisions/);
    await cy.back();
    await cy.press('Replay');
    await cy.page.reload();
    await cy.shows(/Move 0 of/);
    const routes = [routeOf(cy)];
    for (let backs = 0; backs < 3; backs++) routes.push(await cy.back().then(() => routeOf(cy)));
    expect(routes).toEqual(['#/match/1/replay', '#/match/1', '#/history', new URL(link).hash]);
  });

  test('the form shows who partners whom and whether that is rated, and its table can be left, or filled with bots', async () => {
    const { invitation, link } = await startClub('--web 0');
    const ben = await inLines(invitation, 'Ben');
    const ann = await member(link, 'Ann');
    const rating = () => ann.page.locator('footer').getByRole('status').innerText();
    await ann.press('Members');
    await ann.press('Ben');
    await isSound(ann, 'You have not played');
    await ann.press('Open a table with Ben');
    await choose(ann, 'Game', 'Partner');
    await choose(ann, 'Seat 3', 'easy bot');
    expect(await ann.page.locator('section', { hasText: 'Your side' }).getByLabel('Seat 3').count()).toBe(1);
    expect(await rating()).toBe('not rated');
    await choose(ann, 'Seat 4', 'easy bot');
    expect(await rating()).toBe('rated');
    await ann.tap('summary');
    await ann.page.getByLabel('Target').fill('lots');
    await isSound(ann, '"lots"');
    expect(await ann.button('Open the table').isDisabled()).toBe(true);
    await ann.page.getByLabel('Target').fill('50');
    await ann.press('Open the table');
    await isSound(ann, /rated, 45s a move, target 50\s+Your side[\s\S]*Against you[\s\S]*kept for Ben/);
    expect(await tablesOf(ben)).toMatchObject([
      { game: 'partner', seats: ['Ann', null, 'Bot 3', 'Bot 4'], rated: true },
    ]);
    await ann.press('Give up my seat');
    await ann.shows('nobody was left at it');
    await ann.press('Dismiss');

    await ann.press('Tables');
    await ann.press('Open a table');
    await ann.press('Open the table');
    await ann.press('Start with bots');
    await fromMenu(ann, 'Resign or call off');
    await isSound(ann, 'Resigning counts as a loss.');
    await ann.back();
    await ann.until(async () => !(await ann.has('Resigning counts')));
    expect([routeOf(ann), await tablesOf(ben)]).toMatchObject(['#/table/2', [{ seats: ['Ann', 'Bot 2'] }]]);
    await fromMenu(ann, 'Resign or call off');
    await ann.press(/^Resign$/);
    await ann.until(() => ann.isOver());
    expect(await tablesOf(ben)).toEqual([]);
  });

  test('the lobby has "your move" first, tells of kept seats and ready tables, and lets a member watch, talk and mute', async () => {
    const { invitation, link } = await startClub('--web 0');
    const ben = await inLines(invitation, 'Ben');
    const ann = await member(link, 'Ann');
    await ben.ask('new kargul --seat me --seat easy --clock 1d\nleave', /in the lobby/);
    await ben.ask('new canton\nleave', /in the lobby/);
    await ann.press('History');
    await ben.ask('new kargul --seat member:Ann --seat me --clock 1d\nleave', /in the lobby/);
    await isSound(ann, 'Ben keeps a seat for you at table 3, Kargul.');
    await ann.press('Sit down');
    await ann.until(() => ann.spotOf('[data-pick]'));
    await ann.back();
    await ann.press('Tables');
    await ben.ask('new war --seat me --seat member:Ann\nleave', /in the lobby/);
    await ann.press('Dismiss');
    await isSound(
      ann,
      /Your move[\s\S]*1d left[\s\S]*Kept for you[\s\S]*Open seats[\s\S]*To watch[\s\S]*Here: 2\s+Ben, Ann/,
    );
    expect(await ann.page.title()).toBe('(2) The club');
    await ann.press('Decline');
    await ann.until(async () => !(await ann.has('Kept for you')));

    await ann.press('Chat');
    await ann.enter('Message', 'hola 👍🏽');
    await ben.shows('Ann: "hola 👍🏽"');
    await ann.press('Close');
    await ben.ask('say <b>hello</b>\njoin 1', /Kargul/);
    await ann.shows('Ben: <b>hello</b>');
    await ann.press('Watch');
    await fromMenu(ann, 'Who is at the table');
    await ann.press('Mute');
    await isSound(ann, 'Unmute');
    await ann.press('Close');
    expect(await ann.page.locator('[data-pick], [data-move]').count()).toBe(0);
    await ann.back();
    await ann.shows('A new table');
    await ben.ask('leave\nsay you cannot hear this\nnew draw', /Table 5/);
    await ann.shows('Draw');
    expect(ann.sent).not.toContain('you cannot hear this');

    await ann.press(/Canton.*Sit down/);
    await ann.shows('Waiting for Ben');
    await ann.back();
    await ann.shows('Waiting for you');
    await ben.ask('leave\njoin 2', /Waiting for Ann/);
    await ann.shows('Your table 2, Canton, is ready.');
    await ann.press(/^Go there$/);
    await ben.shows('Players: Ben, Ann.');
  });

  test('a double tap on "Go there" plays nothing, and the table outlasts a reload and a kill -9', async () => {
    const first = await startClub('--web 0');
    const bens = { ...first.invitation, key: freshKey() };
    const ben = await inLines(bens, 'Ben');
    const ann = await member(first.link, 'Ann');
    await ben.ask('new kargul --seat open --seat me --clock 1d\nleave', /in the lobby/);
    await ann.press('Sit down');
    const tile = await ann.until(() => ann.spotOf('[data-pick]'));
    await ann.back();
    // The row is put just where a tile is about to be.
    await ann.button('Go there').evaluate((row, { y }) => {
      Object.assign(row.style, {
        position: 'fixed',
        zIndex: 9,
        inset: `${y - 40}px 0 auto`,
        width: '100%',
        height: '80px',
      });
      addEventListener('click', ({ target }) => window.clicked.push(target.closest('button')?.textContent), true);
      window.clicked = [];
    }, tile);
    await ann.doubleTap(ann.button('Go there'));
    await ann.until(() => ann.spotOf('[data-pick]'));
    expect(await ann.page.evaluate('clicked')).toEqual([expect.stringContaining('Go there')]);
    expect(await tablesOf(ben)).toMatchObject([{ moves: 0, rated: true }]);

    await ann.page.reload();
    await ann.press('Chat');
    const draft = ann.page.getByRole('textbox', { name: 'Message' });
    await draft.fill('still there?');
    expect(await ann.page.locator('.toasts').textContent()).toBe('');
    await first.kill();
    await ann.shows('The connection is lost');
    const second = await startClub(`--web ${new URL(first.link).port}`);
    await ann.until(async () => !(await ann.has(/connection is lost|cannot be reached/)));
    expect(await draft.evaluate((field) => [field.value, field.matches(':focus')])).toEqual(['still there?', true]);
    await ann.press('Close');
    await playByTouch(ann, async () => (await ann.page.locator('[data-pick], [data-move]').count()) === 0);
    const again = await inLines({ ...second.invitation, key: bens.key });
    expect(await tablesOf(again)).toMatchObject([{ moves: 1 }]);

    // The invitation alone leads back to the table too.
    await ann.page.goto('about:blank');
    await ann.page.goto(first.link);
    await ann.until(() => routeOf(ann) === '#/table/1');
    await ann.back();
    await ann.shows('Your tables');
    await ann.page.reload();
    await isSound(ann, 'Your tables');
  });
});
