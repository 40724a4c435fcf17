// Keeps the app for when there is no network, and shows a club's notices.
import { PrecacheFallbackPlugin, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';
import type { PushNotice } from '../../room/page-messages.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build lists every file of the page. */
declare const PAGE_FILES: { readonly url: string; readonly revision: string | null }[];

const { scope } = self.registration;
const isThePage = (url: string): boolean => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, ''));
const openPages = async (): Promise<WindowClient[]> =>
  (await self.clients.matchAll({ type: 'window', includeUncontrolled: true })).filter(({ url }) => isThePage(url));

// The network is asked first, since a club renews its cookie with its page. A proxy answers for a server that has gone.
const network = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [
    { fetchDidSucceed: async ({ response }) => (response.status >= 404 ? Promise.reject(response) : response) },
    new PrecacheFallbackPlugin({ fallbackURL: 'index.html' }),
  ],
});
registerRoute(({ request }) => request.mode === 'navigate' && isThePage(request.url), network);
precacheAndRoute(PAGE_FILES);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Another tab may be in mid-match, and still need the old version's files.
self.addEventListener('message', (event) =>
  event.waitUntil(openPages().then((pages) => (pages.length <= 1 ? self.skipWaiting() : undefined))),
);

self.addEventListener('push', (event) => {
  const { title, body, table }: PushNotice = event.data?.json() ?? {};
  const options = { body, tag: `table-${table}`, renotify: true, icon: 'icon-192.png', data: table };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  const url = `${scope}#/table/${Number(event.notification.data)}`;
  event.notification.close();
  async function show(): Promise<unknown> {
    const [page] = await openPages();
    const shown = await page?.navigate(url).catch(() => null);
    return shown ? shown.focus() : self.clients.openWindow(url);
  }
  event.waitUntil(show());
});
