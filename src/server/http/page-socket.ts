import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { quietly } from '../../core/util/errors.ts';
import { LEFT, type ToPage } from '../../room/page-messages.ts';
import { guard } from '../contain-faults.ts';
import { HANG_UP_MS } from '../limits.ts';

/** A browser that answers no ping for this many beats has gone, as a locked phone has. */
const HEARTBEAT = { ms: 15_000, missed: 3 };

/** One page's WebSocket, which carries JSON. */
export class PageSocket {
  /** Is handed undefined for what is not JSON. */
  onMessage = (_message: unknown): void => {};
  /** `hasLeft` if the page said that it will not be back. */
  onClose = (_hasLeft: boolean): void => {};

  constructor(
    readonly socket: Socket,
    private readonly webSocket: WebSocket,
    private readonly mostUnsentBytes: number,
  ) {
    let missed = 0;
    const beat = (): void => void (++missed > HEARTBEAT.missed ? socket.destroy() : webSocket.ping());
    const beating = setInterval(beat, HEARTBEAT.ms).unref();
    guard(socket, webSocket)
      .on('error', () => socket.destroy())
      .on('message', (data, isBinary) => this.onMessage(isBinary ? undefined : quietly(() => JSON.parse(String(data)))))
      .on('pong', () => {
        missed = 0;
      })
      .on('close', (code) => {
        clearInterval(beating);
        this.onClose(code === LEFT);
      });
  }

  /** A page that takes nothing of what is sent to it is cut off. */
  send(message: ToPage): void {
    const { socket, webSocket } = this;
    if (socket.writableLength > this.mostUnsentBytes) socket.destroy();
    else webSocket.send(JSON.stringify(message));
  }

  /** Nothing more is heard from the page. */
  close(last: ToPage): void {
    this.onMessage = () => {};
    this.send(last);
    this.webSocket.close();
    setTimeout(() => this.socket.destroy(), HANG_UP_MS).unref();
  }
}
