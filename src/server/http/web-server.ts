import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import { english, type Message } from '../../core/language/message.ts';
import { quoted } from '../../core/util/text.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { mayServe } from '../exposure.ts';
import { m } from '../messages.en.ts';
import type { Reception } from '../service.ts';
import { cookieFor, cookieIn } from './cookie.ts';
import { greetBrowser } from './web-channel.ts';

/** The build puts the page beside the program. */
const PAGE_FOLDER = new URL(extname(import.meta.url) === '.js' ? './web/' : '../../../dist/web/', import.meta.url);

/** All that is ever served: by path, the file and its type. */
const FILES = [
  ['/', 'index.html', 'text/html'],
  ['/page.js', 'page.js', 'text/javascript'],
  ['/page.css', 'page.css', 'text/css'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
];

const LONGEST_MESSAGE_BYTES = 16 * 1024;
/** A page that is refused keeps trying, and must not fill the log. */
const REFUSALS_LOGGED = { perSecond: 1 / 60, burst: 5 };

const wrongOrigin = (origin: string): Message => m.wrongOrigin({ origin: quoted(origin) });

/** xterm.js writes its colours into style elements, so those that have this response's `nonce` are allowed. */
const headersFor = (nonce: string): Record<string, string> => ({
  'content-security-policy':
    `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self'; connect-src 'self'; ` +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
  // A connection that was kept open would count among those that have not signed in.
  connection: 'close',
});

/** Only our own page may open a WebSocket: at the public `url`, or at whatever address it was asked for. */
function isOurPage(origin: string, host: string | undefined, url: string | undefined): boolean {
  return (
    URL.canParse(origin) && (new URL(origin).host === host || (url !== undefined && origin === new URL(url).origin))
  );
}

/** Returns what speaks HTTP on a new connection. `url` is the public address, whose path a proxy may or may not take off. */
export function webServer(url: string | undefined, reception: Reception): (socket: Socket) => void {
  const prefix = url ? new URL(url).pathname.slice(0, -1) : '';
  const files = new Map(
    FILES.flatMap(([path, name, type]) => {
      const body = readFileSync(new URL(name, PAGE_FOLDER));
      const file = { type, body, zipped: path === '/' ? null : gzipSync(body) };
      return [path, prefix + path].map((each) => [each, file] as const);
    }),
  );

  const { devices } = reception.service;
  const refusals = new TokenBucket(REFUSALS_LOGGED.perSecond, REFUSALS_LOGGED.burst);
  const isServed = ({ socket }: IncomingMessage): boolean => mayServe(socket.remoteAddress ?? '', url);

  function respond(request: IncomingMessage, response: ServerResponse): void {
    const { method, url: target = '', headers } = request;
    const t = reception.languageFor(request.socket);
    const [path, query] = target.split('?');
    const file = files.get(path);
    const nonce = randomBytes(16).toString('base64');
    const reply = (status: number, more: object, body: string | Buffer = ''): void =>
      void response
        .writeHead(status, { ...headersFor(nonce), ...more, 'content-length': Buffer.byteLength(body) })
        .end(body);
    const type = { 'content-type': `${file?.type ?? 'text/plain'}; charset=utf-8` };
    if (method !== 'GET' && method !== 'HEAD') reply(405, { allow: 'GET, HEAD' });
    else if (!isServed(request)) reply(403, { 'content-type': 'text/plain; charset=utf-8' }, `${t(m.notEncrypted)}\n`);
    // A browser tells a page nothing of why its socket was refused, so the page asks.
    else if (path === '/refusal' || path === `${prefix}/refusal`) {
      const origin = new URLSearchParams(query).get('origin') ?? '';
      reply(200, type, isOurPage(origin, headers.host, url) ? '' : t(wrongOrigin(origin)));
    } else if (path === prefix) reply(308, { location: `${prefix}/` });
    else if (!file) reply(404, type, `${t(m.noSuchPage)}\n`);
    else if (!file.zipped) {
      const cookie = devices && { 'set-cookie': cookieFor(request, devices.cookieName, /^https:/.test(url ?? '')) };
      reply(200, { ...type, ...cookie }, String(file.body).replace('NONCE', nonce));
    } else if (/\bgzip\b/.test(headers['accept-encoding'] ?? ''))
      reply(200, { ...type, 'content-encoding': 'gzip' }, file.zipped);
    else reply(200, type, file.body);
  }

  const webSockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_MESSAGE_BYTES });
  const http = createServer(respond).on('upgrade', (request, socket, head) => {
    const { origin = '', host } = request.headers;
    const isOurs = isOurPage(origin, host, url);
    if (!isOurs && refusals.tryOne()) reception.log(`refused a page's socket. ${english(wrongOrigin(origin))}`);
    if (!isOurs || !isServed(request)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    else
      webSockets.handleUpgrade(request, socket, head, (webSocket) =>
        greetBrowser(request.socket, webSocket, reception, devices && cookieIn(request, devices.cookieName)),
      );
  });
  return (socket) => void http.emit('connection', socket);
}
