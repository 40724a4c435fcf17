const { server, version } = document.getElementById('app')?.dataset ?? {};

/** What a host or a club has written into the page that it served. Null on a static host. */
export const SERVER = server ? { feed: server as 'seat' | 'lobby', version } : null;
