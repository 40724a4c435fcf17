import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { launchChromium, serveApp } from './chromium.ts';

const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
/** Longer than the page's guard against a second tap, and than a tile's slide. */
const SETTLE_MS = 700;

const { link, stop } = await serveApp();
const browser = await launchChromium();

async function tap(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().tap();
  await page.waitForTimeout(SETTLE_MS);
}

/** Plays some moves, and lifts a tile for the next. */
async function playing(page: Page, moves: number): Promise<void> {
  for (let move = 0; move <= moves; move++) {
    await page.waitForSelector('[data-pick], [data-move]');
    if ((await page.locator('[data-move]').count()) === 0) {
      const scoring = '[data-pick]:has(.mark)';
      await tap(page, (await page.locator(scoring).count()) > 0 ? scoring : '[data-pick]');
    }
    if (move < moves) await tap(page, '[data-move]');
  }
}

async function keepingScore(page: Page): Promise<void> {
  await tap(page, '.screen-foot .button-primary');
  for (const [side, pips] of [
    [0, '34'],
    [1, '18'],
    [0, '27'],
  ] as const) {
    await tap(page, `.pad-sides button >> nth=${side}`);
    await page.keyboard.type(pips);
    await tap(page, 'dialog .button-primary');
  }
}

async function shot(route: string, prepare: (page: Page) => Promise<unknown>): Promise<string> {
  const page = await browser.newPage(PHONE);
  await page.goto(`${link}#/${route}`);
  await prepare(page);
  await page.waitForTimeout(SETTLE_MS);
  return `<img width="390" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

async function picture(path: string, width: number, height: number, style: string, body: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>body { margin: 0; display: flex; gap: 20px; height: 100vh } ${style}</style>${body}`);
  await page.screenshot({ path, omitBackground: true });
}

const sideBySide = (name: string, shots: readonly string[]): Promise<void> =>
  picture(`docs/pictures/${name}.png`, 410 * shots.length - 20, 700, 'img { border-radius: 22px }', shots.join(''));

try {
  // A launcher may crop an icon to the circle in its middle four fifths.
  const onFelt = 'body { background: #1d6548 } svg { margin: auto; width: 62%; rotate: 20deg }';
  for (const side of [192, 512])
    await picture(
      `src/web/public/icon-${side}.png`,
      side,
      side,
      onFelt,
      readFileSync('src/web/public/icon.svg', 'utf8'),
    );
  await sideBySide('phone', [
    await shot('play/partner?style=dominican&seed=4&speed=instant', (page) => playing(page, 3)),
    await shot('play/canton?seed=743&speed=instant', (page) => playing(page, 0)),
  ]);
  await sideBySide('app', [
    await shot('play', (page) => page.waitForSelector('.rows')),
    await shot('pad', keepingScore),
  ]);
} finally {
  await browser.close();
  stop();
}
