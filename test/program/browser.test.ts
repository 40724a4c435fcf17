import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readRecord } from '../../src/records/read-record.ts';
import { CHROMIUM, DESKTOP, linksIn, playByTouch, SIDEWAYS, startBrowser, tabAt } from '../support/browser.ts';
import { hostInLines, hostOnTheWeb, join, TABLE } from '../support/hosting.ts';
import { savedRecords, until, writeJson } from '../support/program.ts';
import { proxyFor } from '../support/proxy.ts';

const KARGUL = 'kargul --seed 1 --seat guest:Ann --seat easy';

describe.skipIf(!CHROMIUM)('a guest in Chromium', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  const movesMade = () => savedRecords()[0].moves;

  async function onTurnAt(link, ...more) {
    const tab = await tabAt(browser, link, ...more);
    await tab.shows('Your turn');
    return tab;
  }

  /** Taps a tile, unless one is lifted already. */
  const liftTile = (tab) => playByTouch(tab, () => tab.spotOf('[data-move]'));

  test('gives a name, waits, plays an ssh guest by touch, looks back, has a rematch and leaves', async () => {
    const { links, invitations, seen } = await hostOnTheWeb(
      'block --players 2 --rounds 1 --seed touch --seat guest --seat guest:Ben',
    );
    const ann = await tabAt(browser, links[0]);
    const { page } = ann;
    await ann.enter('What is your name?', 'Ben');
    await ann.shows('Please pick another name.');
    expect(await ann.faults()).toEqual([]);
    await ann.enter('What is your name?', 'Ann');
    await ann.shows(/Ann\s+you.*Ben\s+not here yet/s);
    expect(await ann.faults()).toEqual([]);

    const ben = await join(invitations[1], TABLE);
    const answering = setInterval(() => ben.screen.includes('enter play') && ben.type('\r'), 30);
    onTestFinished(() => clearInterval(answering));
    await liftTile(ann);
    expect(await ann.faults()).toEqual([]);
    const fetched = await page.evaluate(() =>
      performance.getEntries().map(({ encodedBodySize = 0 }) => encodedBodySize),
    );
    expect(fetched.reduce((sum, bytes) => sum + bytes)).toSatisfy((bytes) => bytes > 0 && bytes < 200_000);
    await playByTouch(ann);
    clearInterval(answering);
    const match = readRecord(savedRecords()[0]);
    const tally = `Matches won: Ann ${Number(match.winners()[0] === 0)}, Ben ${Number(match.winners()[0] === 1)}.`;
    await ann.shows(tally);
    await ben.shows(tally);
    expect(await ann.faults()).toEqual([]);

    await ann.press('Replay');
    await ann.shows(`Move 0 of ${match.position}`);
    const bensTiles = page.getByRole('img', { name: new RegExp(`^(\\d-\\d, )*${match.view(1, 0).hand[0].name}(,|$)`) });
    expect(await bensTiles.count()).toBe(1);
    await ann.doubleTap(ann.button('Next move'));
    await ann.shows('Move 2 of');
    expect(await ann.faults()).toEqual([]);
    await page.reload();
    await ann.press('Every tile face up');
    await expect.poll(() => bensTiles.count()).toBe(0);
    await ann.press('Next round');
    await ann.shows(/Move (\d+) of \1.*wins the match/s);
    await ann.back();

    expect(ann.requests.filter((url) => url.endsWith('worker.js'))).toEqual([]);
    await ann.press('Review my moves');
    await ann.shows(/\d decisions: .* [1-9] mistakes? worth.*the round was/s);
    expect(await ann.faults()).toEqual([]);
    await ann.press(/cost about/);
    await ann.shows(/played.*Better: /s);
    expect(await ann.faults()).toEqual([]);
    await ann.back();
    await ann.shows('Worth a second look');
    await ann.press('Back');

    const replayAt = await ann.until(() => ann.spotOf(ann.button('Replay')));
    await ann.press('Rematch');
    await ann.shows('waiting for Ben');
    expect(await ann.button('Rematch').isDisabled()).toBe(true);
    expect((await ann.spotOf(ann.button('Replay'))).x).toBe(replayAt.x);
    await ann.press('Replay');
    await ann.shows('Move 0 of');
    ben.type('n');
    await ann.press('Leave the table');
    expect([savedRecords().length, page.url()]).toEqual([2, links[0]]);
    await ann.shows('Your seat waits for you');
    const departures = () => seen.stdout.split('Ann is away').length;
    const before = departures();
    await ann.press('Leave');
    await until(() => departures() > before);
    await ann.press('Go back to the table');
    await page.waitForSelector('[data-tile]');
    expect(ann.complaints).toEqual([]);
    expect(ann.requests.filter((url) => !url.startsWith(new URL(links[0]).origin))).toEqual([]);
  });

  test("picks a free seat from the group's link, which their browser keeps", async () => {
    const { links } = await hostOnTheWeb('kargul --seed 1 --seat guest:Ann --seat guest:Ben');
    const [first, second] = [await tabAt(browser, links[2]), await tabAt(browser, links[2], SIDEWAYS)];
    await second.shows(/Sit here.*Sit here/s);
    expect(await second.faults()).toEqual([]);
    await first.press(/Ann/);
    await first.press('Invite the others');
    expect(await first.page.getByLabel("The group's link").inputValue()).toBe(links[2]);
    await first.page.reload();
    await first.shows(/Ann\s+you/);

    await second.press(/Ann/);
    await second.shows(/just taken that seat.*Ann.*taken/s);
    await second.press(/Ben/);
    await first.shows('Your turn');
    await second.page.context().clearCookies();
    await second.page.reload();
    await second.shows('Every seat is taken');
  });

  test('bids, names trumps and plays Texas 42 by touch, with the phone on its side', async () => {
    const { links } = await hostOnTheWeb('42 --target 2 --seed touch --seat guest:Ann');
    const ann = await tabAt(browser, links[0], SIDEWAYS);
    await ann.tap('[data-move="bid 84"]');
    await ann.tap('[data-move="trump doubles"]');
    await playByTouch(ann);
    const [{ moves, result }] = savedRecords();
    expect([moves[0], moves[4], result.winners.length]).toEqual(['bid 84', 'trump doubles', 2]);
  });

  test('plays a match, and looks back on it, with a keyboard alone', async () => {
    const ann = await onTurnAt((await hostOnTheWeb(KARGUL)).links[0], DESKTOP);
    const { keyboard } = ann.page;
    await ann.until(async () => (await ann.isOver()) || keyboard.press('Enter'), 'the end');
    await keyboard.press('r');
    await ann.shows('Move 0 of');
    for (const key of ['End', 'ArrowLeft']) await keyboard.press(key);
    await ann.shows(`Move ${movesMade().length - 1} of`);
    await keyboard.press('Escape');
    await ann.shows('Matches won');
    await keyboard.press('v');
    await ann.shows('chance of winning');
    await keyboard.press('Enter');
    await ann.shows(/\d · played/);
    await keyboard.press('Escape');
    await ann.shows('chance of winning');
    await keyboard.press('Escape');
    await ann.shows('Matches won');
    await keyboard.press('n');
    await until(() => savedRecords().length === 2);
  });

  test('is sent nothing that depends on the tiles that they cannot see', async () => {
    const ann = await onTurnAt(
      (await hostOnTheWeb('block --players 2 --seed 7 --first 1 --seat guest:Ann --seat hard')).links[0],
    );
    const [record] = savedRecords();
    // Ann's seven tiles stay, and the rest are dealt backwards.
    const [deal] = record.shuffles;
    const shuffles = [[...deal.slice(0, 7), ...deal.slice(7).reverse()]];
    const twin = writeJson('twin.json', { ...record, id: 'twin', seed: 'other', shuffles });
    const [first, text] = [ann.sent, await ann.text()];
    ann.sent = '';
    await ann.page.goto((await hostOnTheWeb(`--resume ${twin}`)).links[0]);
    await ann.shows(text);
    const welcomeIn = (sent) =>
      JSON.parse(sent.split(/(?=\{"kind":"(?:welcome|feed|reply|beat)")/).find((text) => text.includes('"welcome"')));
    expect(JSON.stringify(welcomeIn(first))).toContain(deal[0]);
    expect(welcomeIn(ann.sent)).toEqual(welcomeIn(first));
  });

  test('finds the same link and tally at a host that was killed and resumed, and is told when it leaves', async () => {
    const { links, child, done } = await hostOnTheWeb(KARGUL);
    const ann = await tabAt(browser, links[0]);
    await playByTouch(ann);
    await ann.page.reload();
    const [tally] = await ann.until(async () => /Matches won: .*1.*?\./.exec(await ann.text()));
    await ann.press('Rematch');
    await until(() => savedRecords().length === 2);
    child.kill('SIGKILL');
    await done;
    await ann.shows('The connection is lost');
    const again = await hostInLines('--resume');
    expect(linksIn(again.seen.stdout)).toEqual(links);
    await ann.until(async () => !(await ann.has(/connection is lost|cannot be reached/)));
    await ann.tap('.standing');
    await ann.shows(tally);
    await ann.press('Close');
    again.child.kill('SIGTERM');
    await ann.shows('The host has left');
  });

  test('is told of a wrong link, and of a proxy that hides its address, with no button that does nothing', async () => {
    const { links } = await hostOnTheWeb(KARGUL);
    const tab = await tabAt(browser, `${links[0]}x`);
    await tab.shows('This link has a wrong or old code: ask the host');
    // It took one answer, and no retries.
    expect(JSON.parse(tab.sent)).toMatchObject({ kind: 'goodbye', ending: 'refused' });
    expect([await tab.page.getByRole('button').allInnerTexts(), await tab.faults()]).toEqual([
      ['Play alone, against bots', 'Español'],
      [],
    ]);
    await tab.page.goto(links[0]);
    await tab.shows('Your turn');
    await tab.page.goto((await proxyFor(links[0], { passHost: false })).link);
    await tab.shows('must give that address to --url, or have the proxy pass on the Host header');
  });

  test('makes one thing happen with a double tap: on a meld, on "send", on a phrase and on "leave"', async () => {
    const ann = await onTurnAt((await hostOnTheWeb('canton --seed 1 --seat guest:Ann --seat easy')).links[0]);
    const said = () => ann.page.locator('.chat-lines b').count();
    await ann.press('Chat');
    await ann.page.getByLabel('Message').fill('hello');
    await ann.doubleTap(ann.button('Send'));
    await ann.doubleTap(ann.button('Good game'));
    await ann.shows(/Ann hello\s+Ann Good game/);
    expect([await said(), await ann.has('Give them a moment')]).toEqual([2, false]);
    await ann.doubleTap(ann.button('Close'));
    await ann.doubleTap(ann.button('Leave the table'));
    await ann.press('Cancel');
    expect(movesMade()).toEqual([]);

    const melder = '[data-pick]:has(.mark)';
    await playByTouch(ann, () => ann.spotOf(melder));
    const { length: before } = movesMade();
    await ann.tap(melder);
    await ann.doubleTap('[data-move]:has(.mark)');
    await ann.press('Chat');
    await ann.press('Thanks');
    await ann.shows('Ann Thanks');
    expect(movesMade().slice(before)).toEqual([expect.stringMatching(/^(pair|triplet)/)]);
  });

  test('types accents, emoji and markup, which stay text, and a long name cuts off no score', async () => {
    const { links, invitations } = await hostOnTheWeb('kargul --seed 1 --seat guest --seat guest:WWWWWWWWWWWWWWWW');
    const ann = await tabAt(browser, links[0]);
    const { page } = ann;
    const other = await join(invitations[1]);
    await ann.enter('What is your name?', '<u>WWWW&amp;</u>');
    await ann.shows('Your turn');
    const scores = await page.locator('.side-score b').all();
    expect(await Promise.all(scores.map((score) => score.evaluate(isWhollyInSight)))).toEqual([true, true]);

    await ann.press('Chat');
    await ann.tap(page.getByLabel('Message'));
    await page.keyboard.type('1 caf');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    for (const text of ['é', ' 👍🏽 🇩🇴 👩‍👩‍👧']) await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
    await other.shows('<u>WWWW&amp;</u>: "1 café 👍🏽 🇩🇴 👩‍👩‍👧"');
    other.type('say <img src=x> <script>x</script>\n');
    await ann.shows(/<u>WWWW&amp;<\/u> 1 café 👍🏽 🇩🇴 👩‍👩‍👧\s+W{16} <img src=x> <script>x<\/script>/);
    expect([await page.locator('body u, body img, body script').count(), movesMade()]).toEqual([0, []]);
    expect(await ann.faults()).toEqual([]);
  });

  test('behind a proxy, sees a lost network, and loses no draft, focus, message or move to it', async () => {
    const { links, invitations } = await hostOnTheWeb('kargul --seed 1 --seat guest:Ann --seat guest:Ben');
    const proxy = await proxyFor(links[0]);
    const ben = await join(invitations[1]);
    const ann = await onTurnAt(proxy.link);
    const { page } = ann;
    const field = page.getByLabel('Message');
    const tilesHeld = () => page.locator('[data-tile]').count();
    const dealt = await tilesHeld();

    await liftTile(ann);
    proxy.isSilent = true;
    await ann.tap('[data-move]');
    await ann.press('Chat');
    await ann.enter('Message', 'are you there?');
    ben.type('say I am here\n');
    await ann.shows('The connection is lost');
    await page.context().setOffline(true);
    await ann.shows('You are offline');
    await page.keyboard.type(' so');
    expect([await field.inputValue(), await ann.has('Nobody has said anything')]).toEqual(['are you there? so', true]);
    expect([await tilesHeld(), movesMade()]).toEqual([dealt, []]);

    proxy.isSilent = false;
    await page.context().setOffline(false);
    await ann.shows(/Ben I am here\s+Ann are you there\?/);
    await ann.until(async () => (await field.inputValue()) === ' so' && (await tilesHeld()) === dealt - 1);
    expect([await ann.focused(), await ann.has('offline'), movesMade().length]).toEqual(['Message', false, 1]);
    expect(ann.requests.filter((url) => !url.startsWith(proxy.link.split('#')[0]))).toEqual([]);
  });

  test('on an old phone that regains its network, is offered the seat, and takes it only when asked to', async () => {
    const { links } = await hostOnTheWeb(KARGUL);
    const old = await onTurnAt(links[0]);
    await old.page.context().setOffline(true);
    await old.shows('You are offline');
    const newer = await onTurnAt(links[0]);
    await old.page.context().setOffline(false);
    await old.shows('Your seat is in use on another device');
    expect(await old.faults()).toEqual([]);
    await playByTouch(newer, () => movesMade().length >= 2);
    await newer.shows('Your turn');
    const handOf = ({ page }) =>
      page.locator('[data-tile]').evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.tile));
    const hand = await handOf(newer);

    await old.press('Play here instead');
    await newer.shows('Your seat is in use on another device');
    await old.shows('Your turn');
    expect(await handOf(old)).toEqual(hand);
  });
});

/** Runs in the page. */
function isWhollyInSight(element) {
  const { left, right, top, height } = element.getBoundingClientRect();
  return [left + 1, right - 1].every((x) => document.elementFromPoint(x, top + height / 2) === element);
}
