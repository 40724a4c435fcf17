import { execFileSync } from 'node:child_process';
import { CHROMIUM } from './browser.ts';

/** The whole-program tests run the bundle, so it must be made from today's source. */
export default function build() {
  if (!CHROMIUM) console.warn('Chromium is not on the PATH, so the tests that need a browser are skipped.');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: 'inherit' });
}
