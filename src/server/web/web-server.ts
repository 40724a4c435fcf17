import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import type { Reception } from '../service.ts';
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
function isOurPage({ headers: { origin = '', host } }: IncomingMessage, url: string | undefined): boolean {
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

  function respond({ method, url: target = '', headers }: IncomingMessage, response: ServerResponse): void {
    const [path] = target.split('?');
    const file = files.get(path);
    const nonce = randomBytes(16).toString('base64');
    const reply = (status: number, more: object, body: string | Buffer = ''): void =>
      void response
        .writeHead(status, { ...headersFor(nonce), ...more, 'content-length': Buffer.byteLength(body) })
        .end(body);
    const type = { 'content-type': `${file?.type ?? 'text/plain'}; charset=utf-8` };
    if (method !== 'GET' && method !== 'HEAD') reply(405, { allow: 'GET, HEAD' });
    else if (path === prefix) reply(308, { location: `${prefix}/` });
    else if (!file) reply(404, type, 'There is no such page. Open the link just as you were sent it.\n');
    else if (!file.zipped) reply(200, type, String(file.body).replace('NONCE', nonce));
    else if (/\bgzip\b/.test(headers['accept-encoding'] ?? ''))
      reply(200, { ...type, 'content-encoding': 'gzip' }, file.zipped);
    else reply(200, type, file.body);
  }

  const webSockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_MESSAGE_BYTES });
  const http = createServer(respond).on('upgrade', (request, socket, head) => {
    if (!isOurPage(request, url)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    else
      webSockets.handleUpgrade(request, socket, head, (webSocket) =>
        greetBrowser(request.socket, webSocket, reception),
      );
  });
  return (socket) => void http.emit('connection', socket);
}
