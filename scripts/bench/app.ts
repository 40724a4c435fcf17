import type { Browser, Page } from 'playwright-core';
import { GAMES_OF_SKILL } from '../../src/client/puzzles/lessons.ts';
import { english } from '../../src/core/language/message.ts';
import { quietly } from '../../src/core/util/errors.ts';
import { mean } from '../../src/core/util/statistics.ts';
import { launchChromium, serveApp } from '../chromium.ts';

const PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
} as const;
const [MOVES, HINTS] = [16, 3];
const CYCLE = { runsMs: 5, restsMs: 15 };

/** Chromium's own throttle spares workers, so a page's whole process is stopped for three quarters of the time. */
async function slowed<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  function signal(name: 'SIGSTOP' | 'SIGCONT'): void {
    for (const id of ids) quietly(() => process.kill(id, name));
  }
  const cycling = setInterval(() => {
    signal('SIGCONT');
    setTimeout(() => isDone || signal('SIGSTOP'), CYCLE.runsMs);
  }, CYCLE.runsMs + CYCLE.restsMs);
  let isDone = false;
  return work().finally(() => {
    isDone = true;
    clearInterval(cycling);
    signal('SIGCONT');
  });
}

/** The time from each move that is shown to the next, with no pauses between them. */
const TIME_MOVES = `new Promise((done) => {
  const times = [performance.now()];
  const news = document.querySelector('.news-text');
  new MutationObserver(() => {
    if (times.push(performance.now()) > ${MOVES} || document.querySelector('.summary'))
      done(times.slice(1).map((time, index) => time - times[index]));
  }).observe(news, { subtree: true, childList: true, characterData: true });
})`;

async function hintTimes(tab: Page): Promise<number[]> {
  const times: number[] = [];
  while (times.length < HINTS) {
    await tab.waitForSelector('[data-phase="choosing"], [data-next]');
    const start = performance.now();
    await tab.keyboard.press('h');
    await tab.waitForSelector('.hint, .toasts p:not(:has-text("Thinking"))', { state: 'attached' });
    if ((await tab.locator('.hint').count()) > 0) times.push(performance.now() - start);
    await tab.keyboard.press('Enter');
    await tab.waitForTimeout(700);
  }
  return times;
}

export async function* app(): AsyncGenerator<readonly string[]> {
  yield ['the app, slowed four times', 'a move by hard: mean, and longest', 'a hint: mean, and longest'];
  const [{ link, stop }, browser] = await Promise.all([serveApp(), launchChromium()]);
  async function timed(route: string, measure: (tab: Page) => Promise<number[]>): Promise<string> {
    const tab = await browser.newPage(PHONE);
    await tab.goto(`${link}#/play/${route}&seed=bench&speed=instant`);
    await tab.waitForSelector('.news-text');
    const times = await slowed(browser, () => measure(tab));
    await tab.close();
    return [mean(times), Math.max(...times)].map((time) => `${(time / 1000).toFixed(1)} s`).join(', ');
  }
  try {
    for (const { id, name } of GAMES_OF_SKILL)
      yield [
        english(name),
        await timed(`${id}?seat=hard&bots=hard`, (tab) => tab.evaluate(TIME_MOVES)),
        await timed(`${id}?bots=easy`, hintTimes),
      ];
  } finally {
    stop();
    await browser.close();
  }
}
