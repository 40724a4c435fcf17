import xterm from '@xterm/headless';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from '../../scripts/virtual-terminal.ts';
import { CHROMIUM } from './places.ts';
import { until } from './program.ts';

export { CHROMIUM };

export const PHONE = { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true };

/** Only the last list that Chromium is given counts, so Playwright's own is repeated. */
const OFF_IN_PLAYWRIGHT = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`;

/** Pages of its own that Chromium gets ready for each window, at several times the cost of ours. */
const UNSEEN_PAGES = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI
  SpareRendererForSitePerProcess`;

/** With no graphics card, WebGL costs a second a page, and the page works without it. */
export const startBrowser = (webgl = false) =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-quic',
      '--disable-background-networking',
      `--disable-features=${[OFF_IN_PLAYWRIGHT, UNSEEN_PAGES].join(' ').replace(/\s+/g, ',')}`,
      ...(webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-gpu', '--disable-3d-apis']),
    ],
  });

export const linksIn = (text) => text.match(/https?:\/\/\S+#\w+/g) ?? [];

/** A page, and what it was sent. The page draws on a canvas, so its frames are read in a terminal of our own. */
export class Tab {
  sent = '';
  complaints = [];
  requests = [];
  emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true, convertEol: true });

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.complaints.push(String(error)));
    page.on('console', (message) => /Content Security/.test(message.text()) && this.complaints.push(message.text()));
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('websocket', (socket) => {
      this.emulator.reset();
      socket.on('framesent', ({ payload }) => {
        const { size } = JSON.parse(payload);
        if (size) this.emulator.resize(...size);
      });
      socket.on('framereceived', ({ payload }) => {
        this.sent += payload;
        this.emulator.write(JSON.parse(payload).output ?? '');
      });
    });
  }

  get screen() {
    const { buffer, rows } = this.emulator;
    return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row)?.translateToString(true)).join('\n');
  }

  shows(wanted) {
    return until(
      () => (typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen)),
      () => `${wanted} on:\n${this.screen}`,
    );
  }

  isTold(sentence) {
    return this.page.locator('#status p').filter({ hasText: sentence }).waitFor();
  }

  press(key) {
    return this.page.tap(`button[data-key="${key}"]`);
  }

  async tapText(text) {
    const lines = this.screen.split('\n');
    const row = lines.findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`there is no "${text}" to tap on:\n${this.screen}`);
    const { x, y, width, height } = await this.page.locator('.xterm-screen').boundingBox();
    const { cols, rows } = this.emulator;
    await this.page.touchscreen.tap(
      x + ((lines[row].indexOf(text) + 0.5) * width) / cols,
      y + ((row + 0.5) * height) / rows,
    );
  }

  async fill(text) {
    await this.page.fill('#field input', text);
    await this.page.tap('#field button');
  }
}

/** `prepare` runs in the page before its own script. */
export async function openTab(browser, link, device = PHONE, prepare = () => {}) {
  const tab = new Tab(await (await browser.newContext(device)).newPage());
  await tab.page.addInitScript(prepare);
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

/** Taps a move, or the button that goes on, whenever there is one, until the screen shows `goal`. */
export async function playByTouch(tab, goal) {
  for (let taps = 0; taps < 500; taps++) {
    await until(
      () => tab.screen.includes(goal) || /enter (play|choose|next round)/.test(tab.screen),
      () => tab.screen,
    );
    if (tab.screen.includes(goal)) return;
    const { screen } = tab;
    await tab.page.tap(tab.screen.includes('enter play') ? '#moves button >> nth=-1' : '#enter');
    await until(() => tab.screen !== screen);
  }
  throw new Error(`tapping never led to "${goal}":\n${tab.screen}`);
}
