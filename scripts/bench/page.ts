import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { Lobby } from '../../src/client/lobby.ts';
import { sum } from '../../src/core/util/lists.ts';
import type { LobbyFeed } from '../../src/room/lobby-messages.ts';
import { launchChromium } from '../chromium.ts';
import { linksIn } from '../page-guest.ts';
import { inTurn, runClub } from './club-process.ts';
import { runHost } from './hosting.ts';
import { openPage } from './seated-page.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const TAPS = 60;
/** Longer than the page's guard against a second tap. */
const BETWEEN_TAPS_MS = 800;

/** A browser reports each tap's time to its next frame, in steps of 8 ms, unless that is under 16. */
const TIME_TAPS = `window.taps = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 });`;

/** Opens a link with an empty cache, and counts the gzipped files that come until a tile can be picked. */
async function firstTable(browser: Browser, link: string, hash?: string): Promise<{ tab: Page; size: string }> {
  const tab = await (await browser.newContext(PHONE)).newPage();
  await Promise.all([tab.waitForEvent('websocket'), tab.goto(link)]);
  if (hash) await tab.evaluate(`location.hash = '${hash}'`);
  await tab.waitForSelector('[data-pick]');
  const sizes: number[] = await tab.evaluate('performance.getEntries().flatMap((each) => each.encodedBodySize ?? [])');
  const bytes = sum(sizes);
  return { tab, size: `${(bytes / 1000).toFixed(0)} kB in ${sizes.length} files` };
}

async function tapTimes(tab: Page): Promise<number[]> {
  await (await tab.context().newCDPSession(tab)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.evaluate(TIME_TAPS);
  for (let taps = 0; taps < TAPS; taps++) {
    await sleep(BETWEEN_TAPS_MS);
    await tab.waitForSelector('[data-pick], [data-move], [data-next]');
    const onward = tab.locator('[data-move], [data-next]');
    await ((await onward.count()) > 0 ? onward : tab.locator('[data-pick]')).first().tap();
  }
  await sleep(BETWEEN_TAPS_MS);
  const slow: number[] = await tab.evaluate('Object.values(taps)');
  return [...slow, ...Array(Math.max(0, TAPS - slow.length)).fill(16)].sort((a, b) => a - b);
}

async function* asGuest(browser: Browser): AsyncGenerator<readonly string[]> {
  const { invitations, close } = await runHost('block --rounds 100 --first 1', 1);
  const { tab, size } = await firstTable(browser, linksIn(invitations)[0]);
  yield ["fetched before a guest's first table", size];
  const times = await tapTimes(tab).finally(close);
  const at = (share: number): string => `${times[Math.floor(share * times.length)]} ms`;
  yield [
    'from a tap to its frame, with the processor slowed four times: median, and 95th percentile',
    `${at(0.5)}, ${at(0.95)}`,
  ];
  await tab.context().close();
}

async function* asMember(browser: Browser, home: string): AsyncGenerator<readonly string[]> {
  const { link, kill } = await runClub(home);
  const lobby = new Lobby((await openPage(link)).feed as LobbyFeed);
  await lobby.ask('name', { name: 'Ann' });
  const options = { players: 2, first: 1 };
  const id = await lobby.ask('open', { game: 'block', options, seats: ['me', 'easy'], turnMs: 600_000 });
  const { size } = await firstTable(browser, lobby.state.link?.link?.url ?? link, `#/table/${id}`).finally(kill);
  yield ["fetched before a member's first table", size];
}

export async function* page(): AsyncGenerator<readonly string[]> {
  yield ['the page, in Chromium', 'measured'];
  const browser = await launchChromium();
  try {
    yield* inTurn(
      (home) => asMember(browser, home),
      () => asGuest(browser),
    );
  } finally {
    await browser.close();
  }
}
