import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import xterm from '@xterm/headless';
import { chromium } from 'playwright-core';
import { quietly } from '../../src/util/errors.ts';

export const CHROMIUM = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => quietly(() => accessSync(path, constants.X_OK) ?? true));

export const PHONE = { viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true };

export const startBrowser = () =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-quic', '--disable-background-networking', '--enable-unsafe-swiftshader'],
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

export async function openTab(browser, link, device = PHONE) {
  const tab = new Tab(await (await browser.newContext(device)).newPage());
  await tab.page.goto(link);
  return tab;
}
