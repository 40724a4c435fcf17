import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { m } from '../../room/connection.en.ts';
import type { Farewell, Hello } from '../../room/page-messages.ts';
import { sha256 } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import type { Reception } from '../service.ts';
import { PageConnection } from './page-connection.ts';
import { PageReplies } from './page-replies.ts';
import { HELLO } from './page-schemas.ts';
import { PageSocket } from './page-socket.ts';

/** An ssh key's hash is public, so a browser's secret must not be able to have the same one. */
const deviceOf = (secret: string | undefined): string | undefined => secret && sha256(`browser ${secret}`);

/** Lets pages in by their hello, and knows each again on its next socket. */
export class PageDoor {
  /** Both by a hash of the page's secret and its code. The lost ones are oldest first. */
  private readonly connected = new Map<string, PageConnection>();
  private readonly lost = new Map<string, PageReplies>();

  constructor(
    private readonly reception: Reception,
    private readonly version: string,
  ) {}

  greet(tcp: Socket, webSocket: WebSocket, cookie: string | undefined): void {
    const socket = new PageSocket(tcp, webSocket, this.reception.limits);
    socket.onMessage = (json) => {
      socket.onMessage = () => {};
      const { data: hello } = HELLO.safeParse(json);
      if (hello)
        this.judge(socket, hello, { code: hello.code, device: deviceOf(cookie), oldDevice: deviceOf(hello.token) });
      else socket.close({ kind: 'goodbye', ending: 'ended', why: m.notUnderstood });
    };
  }

  private judge(socket: PageSocket, hello: Hello, given: Credentials): void {
    const { service, refuse } = this.reception;
    const sayGoodbye = (farewell: Farewell): void => socket.close({ kind: 'goodbye', ...farewell });
    // A browser that takes no cookies keeps the seat that it picks for as long as its page is loaded.
    const who = service.offer ? { ...given, device: given.device ?? deviceOf(hello.page) } : given;
    const offer = service.offer?.(who, hello.seat);
    if (offer) socket.close({ kind: 'offer', ...offer });
    else if (!service.admits(who))
      refuse(socket.socket, () => sayGoodbye({ ending: 'refused', why: service.refusal('link') }));
    else {
      const key = sha256(`${hello.page} ${hello.code}`);
      this.connected.get(key)?.drop();
      const inUse = hello.isReturn && service.inUse(who);
      if (inUse) sayGoodbye({ ending: 'elsewhere', why: inUse });
      else this.welcome(socket, key, who, hello.table);
    }
  }

  private welcome(socket: PageSocket, key: string, who: Credentials, table: number | undefined): void {
    const { reception, connected, lost } = this;
    const earlier = lost.get(key);
    const replies = earlier ?? new PageReplies();
    const connection = new PageConnection(who, table, socket, replies, reception);
    lost.delete(key);
    connected.set(key, connection);
    connection.signal.addEventListener('abort', () => {
      connected.delete(key);
      lost.set(key, replies);
      if (lost.size > reception.limits.lostPages) lost.delete([...lost.keys()][0]);
    });
    reception.keep(socket.socket);
    try {
      connection.start(earlier !== undefined, this.version);
    } catch (error) {
      reception.fail(connection, error);
    }
  }
}
