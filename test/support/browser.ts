import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from '../../scripts/virtual-terminal.ts';
import { DOUBLE_TAP } from '../../src/web/widgets/tap-guard.ts';
import { faultsOf } from './page-faults.ts';
import { CHROMIUM } from './places.ts';

export { CHROMIUM };

/** Nothing here looks at pixels, and drawing them in software is much of a test's work. */
const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 0.25 };
export const PHONE = { viewport: { width: 360, height: 600 }, ...TOUCH };
export const SIDEWAYS = { viewport: { width: 844, height: 340 }, ...TOUCH };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Only the last list that Chromium is given counts, so Playwright's own is repeated. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`;

/** Pages of its own that Chromium gets ready for each window, at several times the cost of ours. */
const UNSEEN_PAGES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
  SpareRendererForSitePerProcess`;

export const startBrowser = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      `--disable-features=${[OFF_IN_PLAYWRIGHT, UNSEEN_PAGES].join(' ').replace(/\s+/g, ',')}`,
      '--disable-gpu',
      '--disable-3d-apis',
    ],
  });

export const linksIn = (text) => text.match(/https?:\/\/\S+#\w+/g) ?? [];

/** Runs in the page: the middle of the first of these elements that a finger could reach. */
function reachable(elements) {
  for (const element of elements.filter((each) => !each.disabled)) {
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** A page in a browser of its own, as one person uses it. A `target` is a locator or a CSS selector. */
export class Tab {
  /** Every frame that its sockets were sent. */
  sent = '';
  /** Errors that were not caught, and breaches of the content security policy. */
  complaints = [];
  requests = [];
  lastTap = { x: 0, y: 0, at: 0 };

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.complaints.push(String(error)));
    page.on('console', (message) => /Content Security/.test(message.text()) && this.complaints.push(message.text()));
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        this.sent += payload;
      }),
    );
  }

  /** All its words, with those that only a screen reader is told. */
  text() {
    return this.page.evaluate('document.body.innerText');
  }

  /** Resolves to the first answer of `look` that is truthy. */
  async until(look, wanted = look) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(40)) {
      const found = await look();
      if (found) return found;
    }
    throw new Error(`gave up waiting for ${wanted} on:\n${await this.text()}\n${this.complaints.join('\n')}`);
  }

  async has(wanted) {
    const text = await this.text();
    return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
  }

  shows(wanted) {
    return this.until(() => this.has(wanted), wanted);
  }

  /** The label of what has the focus. */
  focused() {
    return this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.localName);
  }

  /** While a sheet is open, only its own buttons count. */
  button(name) {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))').getByRole('button', { name });
  }

  /** Null while it is not there, or is covered. */
  spotOf(target) {
    return (typeof target === 'string' ? this.page.locator(target) : target).evaluateAll(reachable);
  }

  /** The page drops the second half of a double tap, so a tap that is meant waits until it cannot be taken for one. */
  async tapAt({ x, y }) {
    const { lastTap } = this;
    if (Math.hypot(x - lastTap.x, y - lastTap.y) <= DOUBLE_TAP.pixels)
      await sleep(Math.max(0, lastTap.at + DOUBLE_TAP.ms - Date.now()));
    await this.page.touchscreen.tap(x, y);
    this.lastTap = { x, y, at: Date.now() };
  }

  async tap(target) {
    await this.tapAt(await this.until(() => this.spotOf(target), target));
  }

  /** Taps the button with this label. */
  press(name) {
    return this.tap(this.button(name));
  }

  /** Two taps on one spot. They are stamped as a finger's would be, however busy the machine is. */
  async doubleTap(target) {
    const spot = await this.until(() => this.spotOf(target), target);
    await sleep(Math.max(0, this.lastTap.at + DOUBLE_TAP.ms - Date.now()));
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    async function touch(type, afterMs, touchPoints) {
      await sleep(Math.max(0, start + afterMs - Date.now()));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + afterMs) / 1000 });
    }
    for (const afterMs of [0, 220]) {
      await touch('touchStart', afterMs, [spot]);
      await touch('touchEnd', afterMs + 20, []);
    }
    this.lastTap = { ...spot, at: Date.now() };
  }

  /** The browser's Back, once the page has made or given up the entry that a sheet has in the history. */
  async back() {
    const isSettled = () =>
      Boolean(history.state?.isSheet) === Boolean(document.querySelector('dialog[open], .decision'));
    await this.until(() => this.page.evaluate(isSettled), 'its history to settle');
    await this.page.goBack();
  }

  /** Fills the field with this label, and presses Enter. */
  async enter(label, text) {
    await this.page.getByRole('textbox', { name: label }).fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Taps a move, or else the button that goes on, or else a tile. False if there is none. */
  async playOn() {
    for (const target of ['[data-move]', '[data-next]', '[data-pick]:not([aria-pressed="true"])']) {
      const spot = await this.spotOf(target);
      if (spot) return this.tapAt(spot).then(() => true);
    }
    return false;
  }

  async isOver() {
    return (await this.page.locator('[data-over]').count()) > 0;
  }

  /** What is wrong with the screen as it is, in sentences. A test expects `[]`. */
  async faults() {
    return [...this.complaints, ...(await faultsOf(this.page))];
  }
}

/** Runs in the page. A blank one has no storage. */
function preferNoPauses() {
  if (location.host) localStorage['dominoes preferences'] ??= JSON.stringify({ speed: 'instant', sound: false });
}

/** Moves are shown at once, and tiles do not slide unless the device asks for that. `prepare` runs in the page before its own script. */
export async function openTab(browser, link, device = PHONE, prepare = () => {}) {
  const tab = new Tab(await (await browser.newContext({ reducedMotion: 'reduce', ...device })).newPage());
  for (const script of [prepare, preferNoPauses]) await tab.page.addInitScript(script);
  await tab.page.goto(link);
  return tab;
}

/** The same, closed when the test ends. */
export async function tabAt(...args) {
  const { onTestFinished } = await import('vitest');
  const tab = await openTab(...args);
  onTestFinished(() => tab.page.context().close());
  return tab;
}

/** Plays the first move on offer at each turn, until `isDone`: by default, until the match is over. */
export async function playByTouch(tab, isDone = () => tab.isOver()) {
  const step = async () => ((await isDone()) ? 'done' : await tab.playOn());
  for (let taps = 0; taps < 1000; taps++) if ((await tab.until(step, 'something to tap')) === 'done') return;
  throw new Error(`tapping never came to an end on:\n${await tab.text()}`);
}
