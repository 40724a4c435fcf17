import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import WebSocket from 'ws';
import { revived } from '../src/core/tiles/parse-tile.ts';
import type { Hello, ToPage } from '../src/room/page-messages.ts';
import { RemoteFeed } from '../src/web/connection/remote-feed.ts';

export const linksIn = (text: string): string[] => text.match(/https?:\/\/\S+#\w+/g) ?? [];

/** The cookie that a browser is given with the page, as it would send it back. */
export async function cookieFrom(link: string, cookie = ''): Promise<string | undefined> {
  const response = await fetch(link, { method: 'HEAD', headers: { cookie } });
  return response.headers.get('set-cookie')?.split(';')[0];
}

const textOf = (data: Buffer, isZipped: boolean): string => String(isZipped ? gunzipSync(data) : data);

/** A page with no browser, which has the page's own end of the feed. The tests and the benchmark both use it. */
export class PageGuest {
  readonly feed = new RemoteFeed();
  webSocket!: WebSocket;
  /** Is handed the text of each message, before the feed is. */
  onText = (_text: string): void => {};
  private readonly page = randomUUID();

  constructor(
    private readonly link: string,
    private readonly cookie = '',
  ) {}

  get closed(): boolean {
    return this.webSocket.readyState === WebSocket.CLOSED;
  }

  /** Opens a new socket, and says nothing on it. Any earlier one is left open and unheard, as on a network that has gone. */
  async open(): Promise<void> {
    const url = new URL('socket', this.link);
    this.webSocket?.removeAllListeners('message');
    this.feed.suspend();
    this.webSocket = new WebSocket(url, { origin: url.origin, headers: { cookie: this.cookie } });
    this.webSocket.on('error', () => {}).on('message', (data: Buffer, isZipped) => this.take(textOf(data, isZipped)));
    await once(this.webSocket, 'open');
  }

  /** Says hello on a new socket, and gives the server's answer. */
  async connect(more: Partial<Hello> = {}): Promise<ToPage> {
    await this.open();
    this.send({ kind: 'hello', code: this.link.split('#')[1], page: this.page, table: this.feed.table, ...more });
    const [data, isZipped] = await once(this.webSocket, 'message');
    return JSON.parse(textOf(data, isZipped));
  }

  send(message: object): void {
    this.webSocket.send(JSON.stringify(message));
  }

  private take(text: string): void {
    this.onText(text);
    const message: ToPage = revived(JSON.parse(text));
    if (message.kind === 'welcome') this.feed.resume(message, message.remembers, (request) => this.send(request));
    else if (message.kind === 'feed') this.feed.take(message.message);
    else if (message.kind === 'reply') this.feed.answer(message.id, message.reply);
    else if (message.kind === 'goodbye') this.feed.stop();
  }
}
