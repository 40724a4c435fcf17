import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, chromium } from 'playwright-core';

export function launchChromium(): Promise<Browser> {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-background-networking'] });
}

/** The built program's `dominoes web`. */
export async function serveApp(): Promise<{ readonly link: string; stop(): void }> {
  const server = spawn(process.execPath, ['bin/dominoes.js', 'web', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [link = ''] = /http\S+/.exec(String((await once(server.stdout, 'data'))[0])) ?? [];
  return { link, stop: () => void server.kill() };
}
