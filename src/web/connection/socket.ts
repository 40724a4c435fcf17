import { revived } from '../../core/tiles/parse-tile.ts';
import type { FromPage, Hello, ToPage } from '../../room/page-messages.ts';

/** A beat is sent after this much silence, and doubted if its answer takes this much longer. */
const BEAT_MS = 1000;
const DOUBT_MS = 2000;

export interface SocketListener {
  onMessage(message: ToPage): void;
  /** The server has been silent for too long. It may yet speak, as it does at the end of a long message on a slow network. */
  onDoubt(): void;
  onClose(hasOpened: boolean): void;
}

const textOf = (data: string | Blob): string | Promise<string> =>
  typeof data === 'string' ? data : new Response(data.stream().pipeThrough(new DecompressionStream('gzip'))).text();

/** One WebSocket to the server, which says hello and keeps a heartbeat. */
export class Socket {
  private readonly webSocket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
  private hasOpened = false;
  private isClosed = false;
  private isAwaitingAnswer = false;
  private heard: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `patienceMs` is how long it stays in doubt before it is given up. */
  constructor(
    hello: Hello,
    private readonly patienceMs: number,
    private readonly listener: SocketListener,
  ) {
    this.awaitAnswer();
    this.webSocket.onopen = () => {
      this.hasOpened = true;
      this.send(hello);
      this.rest();
    };
    this.webSocket.onclose = () => this.inTurn(null, () => this.giveUp());
    this.webSocket.onmessage = ({ data }) => {
      this.rest();
      this.inTurn(textOf(data), (text) => listener.onMessage(revived(JSON.parse(text))));
    };
  }

  send(message: FromPage): void {
    if (this.webSocket.readyState === WebSocket.OPEN) this.webSocket.send(JSON.stringify(message));
  }

  /** A hidden page does not beat, to spare the battery, so this is called when it is shown again. */
  beat(): void {
    if (this.isAwaitingAnswer || document.hidden) return;
    this.send({ kind: 'beat' });
    this.awaitAnswer();
  }

  /** The listener hears no more. */
  close(code?: number): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    Object.assign(this.webSocket, { onopen: null, onclose: null, onmessage: null }).close(code);
  }

  /** Unzipping takes a while, and nothing that came later may overtake it. */
  private inTurn<T>(value: T | Promise<T>, take: (value: T) => void): void {
    this.heard = Promise.all([value, this.heard])
      .then(([ready]) => this.isClosed || take(ready))
      .catch(reportError);
  }

  private rest(): void {
    this.isAwaitingAnswer = false;
    this.after(BEAT_MS, () => this.beat());
  }

  private awaitAnswer(): void {
    this.isAwaitingAnswer = true;
    this.after(DOUBT_MS, () => {
      this.after(this.patienceMs, () => this.giveUp());
      this.listener.onDoubt();
    });
  }

  private giveUp(): void {
    this.close();
    this.listener.onClose(this.hasOpened);
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
