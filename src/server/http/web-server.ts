import { createServer, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { languageIdIn } from '../../core/language/languages.ts';
import { english, type Message } from '../../core/language/message.ts';
import { quoted } from '../../core/util/text.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { m as forPages } from '../../room/connection.en.ts';
import { LONGEST_MESSAGE_BYTES } from '../../room/page-messages.ts';
import { mayServe } from '../exposure.ts';
import { m } from '../messages.en.ts';
import type { Reception } from '../service.ts';
import { type Answer, write } from './answer.ts';
import { cookieFor, cookieIn } from './cookie.ts';
import { PageDoor } from './page-door.ts';
import { pageFiles } from './page-files.ts';

/** A page that is refused keeps trying, and must not fill the log. */
const REFUSALS_LOGGED = { perSecond: 1 / 60, burst: 5 };

const wrongOrigin = (origin: string): Message => forPages.wrongOrigin({ origin: quoted(origin) });

/** Only our own page may open a WebSocket: at the public `url`, or at whatever address it was asked for. */
function isOurPage(origin: string, host: string | undefined, url: string | undefined): boolean {
  return (
    URL.canParse(origin) && (new URL(origin).host === host || (url !== undefined && origin === new URL(url).origin))
  );
}

/** Returns what speaks HTTP on a new connection. `url` is the public address, whose path a proxy may or may not take off. */
export function webServer(url: string | undefined, cookieName: string, reception: Reception): (socket: Socket) => void {
  const prefix = url ? new URL(url).pathname.slice(0, -1) : '';
  const { files, version } = pageFiles(reception.service.feed);
  const door = new PageDoor(reception, version);
  const refusals = new TokenBucket(REFUSALS_LOGGED.perSecond, REFUSALS_LOGGED.burst);
  const isServed = ({ socket }: IncomingMessage): boolean => mayServe(socket.remoteAddress ?? '', url);

  function answer(request: IncomingMessage): Answer {
    const { method, url: target = '', headers } = request;
    const t = reception.languages[languageIdIn(headers['accept-language']) ?? 'en'];
    const [whole, query] = target.split('?');
    const path = whole.startsWith(`${prefix}/`) ? whole.slice(prefix.length) : whole;
    if (method !== 'GET' && method !== 'HEAD') return { status: 405, headers: { allow: 'GET, HEAD' } };
    if (!isServed(request)) return { status: 403, body: `${t(m.notEncrypted)}\n` };
    if (whole === prefix) return { status: 308, headers: { location: `${prefix}/` } };
    // A browser tells a page nothing of why its socket was refused, so the page asks.
    if (path === '/refusal') {
      const origin = new URLSearchParams(query).get('origin') ?? '';
      const why = isOurPage(origin, headers.host, url) ? null : wrongOrigin(origin);
      return { status: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(why) };
    }
    const file = files.get(path)?.answer(headers) ?? { status: 404, body: `${t(m.noSuchPage)}\n` };
    if (!['/', '/index.html'].includes(path) || !reception.service.knowsBrowsers) return file;
    const cookie = cookieFor(request, cookieName, /^https:/.test(url ?? ''));
    // A cache that kept this would make everyone behind it the same person.
    return { ...file, headers: { ...file.headers, 'set-cookie': cookie, 'cache-control': 'no-store' } };
  }

  const webSockets = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_MESSAGE_BYTES });
  const http = createServer((request, response) => write(response, answer(request)));
  http.on('upgrade', (request, socket, head) => {
    const { origin = '', host } = request.headers;
    const isOurs = isOurPage(origin, host, url);
    if (!isOurs && refusals.tryOne()) reception.log(`refused a page's socket. ${english(wrongOrigin(origin))}`);
    if (!isOurs || !isServed(request)) socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    else
      webSockets.handleUpgrade(request, socket, head, (webSocket) =>
        door.greet(request.socket, webSocket, cookieIn(request, cookieName)),
      );
  });
  return (socket) => void http.emit('connection', socket);
}
