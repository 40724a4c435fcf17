import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { launch, until } from './program.ts';

/** `dominoes web`, and its link. */
export async function serveApp() {
  const { child, seen, done } = launch('web --port 0');
  onTestFinished(() => child.kill('SIGKILL') && done);
  await until(() => /http\S+\n/.test(seen.stdout));
  return /http\S+/.exec(seen.stdout)[0];
}

/** A service worker fetches the whole app, which only the tests of that need. */
export const withoutServiceWorker = (device) => ({ ...device, serviceWorkers: 'block' });

/** Opens a route in a tab that is open already, as a link in the page would. */
export const goTo = ({ page }, route) =>
  page.evaluate((hash) => {
    location.hash = hash;
  }, `#/${route}`);

export const onTurn = (tab) => tab.until(() => tab.spotOf('[data-pick], [data-move]'), 'a turn');

/** The text of the file that a tap downloads. */
export async function downloaded(tab, target) {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.tap(target)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Runs in the page. */
async function readStore(name) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('dominoes'));
  const values = await done(database.transaction(name).objectStore(name).getAll());
  database.close();
  return values;
}

export const storedRecords = async ({ page }) =>
  (await page.evaluate(readStore, 'records')).map((text) => JSON.parse(text));
