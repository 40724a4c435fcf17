import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { m } from '../../src/terminal/table-page/messages.en.ts';
import { CHROMIUM, linksIn, PHONE, playByTouch, startBrowser, tabAt } from '../support/browser.ts';
import { hostInLines, join, TABLE } from '../support/hosting.ts';
import { ALWAYS_FIRST, savedRecords, until, writeJson } from '../support/program.ts';

function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.sockets.push(this);
    }
  };
}

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await startBrowser();
  });
  afterAll(() => browser?.close());

  async function table(args) {
    const host = await hostInLines(`${args} --web 0`);
    return { ...host, links: linksIn(host.seen.stdout) };
  }

  test('Texas 42 is bid, declared and played by touch', async () => {
    const { links } = await table('42 --target 2 --seed touch --speed instant --seat guest:Ann');
    const ann = await tabAt(browser, links[0]);
    await ann.shows(/▸pass.*q quit/s);
    await ann.tapText('84');
    await ann.shows('Bid 84');
    await ann.page.tap('#moves button');
    await ann.shows(/doubles.*q quit/s);
    await ann.tapText('doubles');
    await ann.shows('Doubles are trumps');
    await playByTouch(ann, 'rematch');
    const [{ moves, result }] = savedRecords();
    expect([moves[0], moves[4], result.winners.length]).toEqual(['bid 84', 'trump doubles', 2]);
  });

  test('a whole match is played by touch beside an ssh guest', async () => {
    const { links, invitations } = await table(
      'block --players 2 --rounds 1 --seed touch --seat guest:Ann --seat guest:Ben',
    );
    const ann = await tabAt(browser, links[0]);
    const ben = await join(invitations[1], TABLE);
    await ann.shows('you are Ann');
    await ann.press('i');
    await ann.shows('unseen');
    await ann.press('esc');
    await ann.press('?');
    await ann.shows('Block: help');
    await ann.press('esc');
    const layout = await ann.page.evaluate(() => ({
      scrolls: document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
      focus: document.activeElement.tagName,
      smallest: Math.min(
        ...[...document.querySelectorAll('#panel button')].map((button) =>
          Math.min(button.offsetWidth, button.offsetHeight),
        ),
      ),
    }));
    expect(layout).toEqual({ scrolls: false, focus: 'BODY', smallest: 44 });

    const answering = setInterval(() => ben.screen.includes('enter play') && ben.type('\r'), 30);
    onTestFinished(() => clearInterval(answering));
    await playByTouch(ann, 'rematch');
    clearInterval(answering);
    expect(readRecord(savedRecords()[0]).over).toBe(true);
    await ben.shows('rematch');
    await ann.press('n');
    ben.type('n');
    await ann.shows(/Matches won: Ann \d, Ben \d[\s\S]*tracker|Matches won[\s\S]*m say/);
    await until(() => savedRecords().length === 2);
    expect(ann.complaints).toEqual([]);
    expect(ann.requests.filter((url) => !url.startsWith(new URL(links[0]).origin))).toEqual([]);
  });

  test('what a browser is sent does not depend on the tiles that it cannot see', async () => {
    const { links } = await table('block --players 2 --seed 7 --first 1 --seat guest:Ann --seat hard');
    const ann = await tabAt(browser, links[0]);
    await ann.shows('Your turn');
    const [record] = savedRecords();
    // Ann's seven tiles stay, and the rest are dealt backwards.
    const [deal] = record.shuffles;
    const twin = writeJson('twin.json', {
      ...record,
      id: 'twin',
      seed: 'other',
      shuffles: [[...deal.slice(0, 7), ...deal.slice(7).reverse()]],
    });
    const again = await tabAt(browser, (await table(`--resume ${twin}`)).links[0]);
    await again.shows('Your turn');
    await until(
      () => again.screen === ann.screen,
      () => `${again.screen}\n${ann.screen}`,
    );
    for (const tab of [ann, again])
      for (const tile of deal.slice(7)) expect(tab.sent.replace(/\b1-7\b/g, '')).not.toContain(tile);
    expect(again.sent).not.toContain(english(m.seed({ seed: 'other' })));
  });

  test('a drop or a reload comes back by itself; a takeover and a host who leaves are each told', async () => {
    const { links, child, seen } = await table('kargul --seed 1 --seat guest:Ann --seat easy');
    const ann = await tabAt(browser, links[0], PHONE, watchSockets);
    await ann.shows('Your turn');
    await expect.poll(() => ann.page.title()).toContain('Your turn');
    await ann.page.evaluate(() => window.sockets[0].close());
    await until(() => /Ann is away[\s\S]*Ann is here/.test(seen.stdout));
    await ann.page.reload();
    await ann.shows('Your turn');
    const other = await tabAt(browser, links[0]);
    await ann.isTold(/taken over.*use the same link again/);
    await other.shows('Your turn');
    child.kill('SIGTERM');
    await other.isTold(/The host has left/);
  });

  test('a page that a proxy has left unknown to the server names the cause', async () => {
    const target = new URL((await table('kargul --seat guest:Ann')).links[0]);
    const proxy = createServer((socket) => {
      const server = connect(target.port, '127.0.0.1').on('error', () => socket.destroy());
      socket.on('error', () => server.destroy());
      socket.on('data', (bytes) => server.write(String(bytes).replace(/^Host: .*/m, `Host: ${target.host}`)));
      server.pipe(socket);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => proxy.close());
    await once(proxy, 'listening');
    const ann = await tabAt(browser, `http://127.0.0.1:${proxy.address().port}/${target.hash}`);
    await ann.isTold(/must give that address to --url, or have the proxy pass on the Host header/);
  });

  test('typing a message plays no tile, even through a lost connection, and the draft is kept', async () => {
    const { links } = await table('kargul --seed 1 --seat guest:Ann --seat easy');
    const ann = await tabAt(browser, links[0], {}, watchSockets);
    const { keyboard } = ann.page;
    await ann.shows('Your turn');
    await ann.page.waitForSelector('button[data-key=m]');
    await keyboard.type('m2 more');
    await ann.shows('Say: 2 more');
    await ann.page.evaluate(() => window.sockets[0].close());
    await ann.isTold('Connecting again');
    await ann.page.waitForFunction(() => document.activeElement.tagName === 'INPUT' && window.sockets.length > 1);
    await keyboard.type(' 1 minute');
    for (const _twice of [1, 2]) await keyboard.press('Enter');
    await ann.shows('Ann: "2 more 1 minute"');
    expect(savedRecords()[0].moves).toEqual([]);
  });

  test('a host with no seat outlasts a reload, and when resumed has the same links and tally', async () => {
    const { links, child, done } = await table('kargul --seed 1 --seat guest:Ann --seat easy');
    const ann = await tabAt(browser, links[0]);
    await playByTouch(ann, 'rematch');
    await ann.page.reload();
    await ann.shows(/Matches won: .*1/);
    const [tally] = /Matches won: .*?\./.exec(ann.screen);
    await ann.press('n');
    await until(() => savedRecords().length === 2);
    child.kill('SIGKILL');
    await done;
    const again = await hostInLines('--resume');
    expect(linksIn(again.seen.stdout)).toEqual(links);
    await ann.page.reload();
    await ann.shows(tally);
  });

  test('a wrong link gets one sentence, and locks nobody out', async () => {
    const { links } = await table('kargul --seed 1 --seat guest:Ann --seat easy');
    const stranger = await tabAt(browser, `${links[0]}x`);
    await stranger.isTold(/^This link has a wrong or old code: ask the host/);
    expect(stranger.sent).not.toContain('Kargul');
    await (await tabAt(browser, links[0])).shows('Your turn');
  });

  test('a name and a message full of markup stay text, on the table and in line mode', async () => {
    const { links } = await table('kargul --seed 1 --seat guest --seat guest:Ben');
    const ben = await tabAt(browser, links[1].replace('#', '?lines#'));
    const ann = await tabAt(browser, links[0]);
    await ann.fill('<i>A&amp;</i>');
    await ann.shows('you are <i>A&amp;</i>');
    await ann.press('m');
    await ann.fill('quick <img src=x onerror=alert(1)>\u001b[2J');
    await expect
      .poll(() => ben.page.textContent('#log'))
      .toContain('<i>A&amp;</i>: "quick <img src=x onerror=alert(1)>?[2J"');
    await ben.page.fill('#line input', 'say <script>x</script>');
    await ben.page.tap('#line button');
    await ann.shows('Ben: "<script>x</script>"');
    for (const { page } of [ann, ben]) expect(await page.locator('main i, main img, main script').count()).toBe(0);
    expect(await ann.page.evaluate(() => document.activeElement.tagName)).not.toBe('INPUT');
  });

  test('line mode plays a whole match as ordinary text', async () => {
    const { links } = await table('kargul --seed 1 --seat guest:Ann --seat easy');
    const { page } = await tabAt(browser, links[0].replace('#', '?lines#'));
    for (const line of ALWAYS_FIRST.split('\n').slice(0, 30)) {
      await expect
        .poll(() => page.textContent('#log'))
        .toMatch(/Your turn:(?!.*> )|wins?\b.*(?<!low score wins)$|rematch/s);
      if (/rematch|Matches won/.test(await page.textContent('#log'))) break;
      await page.fill('#line input', line);
      await page.tap('#line button');
    }
    await until(() => savedRecords()[0].result);
  });
});
