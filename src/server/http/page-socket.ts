import type { Socket } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { WebSocket } from 'ws';
import { quietly } from '../../core/util/errors.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { LEFT, type ToPage } from '../../room/page-messages.ts';
import { cutOffSoon, guard } from '../contain-faults.ts';
import type { Limits } from '../limits.ts';

/** A browser that answers no ping for this many beats has gone, as a locked phone has. */
const HEARTBEAT = { ms: 15_000, missed: 3 };

/**
 * A snapshot may be megabytes of nearly equal positions, which gzip makes fifty times smaller. WebSocket's own compression
 * would keep its buffers for as long as each connection lasts.
 */
const LONGEST_PLAIN = 16 * 1024;

/** One page's WebSocket, which carries JSON. */
export class PageSocket {
  /** Is handed undefined for what is not JSON. */
  onMessage = (_message: unknown): void => {};
  /** `hasLeft` if the page said that it will not be back. */
  onClose = (_hasLeft: boolean): void => {};
  private readonly output: TokenBucket;

  constructor(
    readonly socket: Socket,
    private readonly webSocket: WebSocket,
    private readonly limits: Limits,
  ) {
    this.output = new TokenBucket(limits.sentASecond, limits.sentInABurst);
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
    if (socket.writableLength > this.limits.unsentBytes) socket.destroy();
    if (socket.destroyed) return;
    const json = JSON.stringify(message);
    this.output.borrow(json.length);
    // A move brings several messages, which then go in one packet.
    if (!socket.writableCorked) {
      socket.cork();
      setImmediate(() => socket.uncork());
    }
    webSocket.send(json.length > LONGEST_PLAIN ? gzipSync(json, { level: 3 }) : json);
  }

  /** How long until what has been sent is within the rate again. */
  get overdrawnMs(): number {
    return this.output.borrow(0);
  }

  /** Nothing more is heard from the page. */
  close(last: ToPage): void {
    this.onMessage = () => {};
    this.send(last);
    this.webSocket.close();
    // The program may be about to exit.
    this.socket.uncork();
    cutOffSoon(this.socket);
  }
}
