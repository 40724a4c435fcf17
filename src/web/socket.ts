import { element, showTurn } from './dom.ts';
import type { FromPage, Hello, ToPage, WindowSize } from './messages.ts';

/** A drawn table, or lines of text. */
export interface PageView {
  /** Left out, it is line mode. */
  size?(): WindowSize;
  /** Called before the first output of each connection. */
  reset(): void;
  show(message: ToPage): void;
  /** Called when a connection is lost. */
  interrupt?(): void;
}

const HEARTBEAT_MS = 10_000;
/** A connection that has not answered by then is taken to be dead, as it is after a change of network. */
const PATIENCE_MS = 8000;
const LONGEST_RETRY_MS = 5000;
const TRIES_BEFORE_DOUBT = 4;

/** What a club of schema 1 knew this browser by. Another app on the domain may have a `token` too, which is not sent. */
function token(): string | undefined {
  try {
    return /^\d+(-\d+){7}$/.exec(localStorage.token)?.[0];
  } catch {
    return undefined;
  }
}

/** Why the server refuses this page's socket. Empty if it does not, or cannot be reached. */
const refusal = (): Promise<string> =>
  fetch(`refusal?${new URLSearchParams({ origin: location.origin })}`)
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');

/** The WebSocket to the server. It comes back by itself after any ending but a goodbye. */
export class Link {
  private socket: WebSocket | null = null;
  private failures = 0;
  private timer = 0;
  private isAwaitingAnswer = false;
  private hasEnded = false;
  private readonly again = element<HTMLButtonElement>('#status button');

  constructor(private readonly view: PageView) {
    const check = (): void => (document.hidden || this.hasEnded ? undefined : this.beat());
    document.addEventListener('visibilitychange', check);
    addEventListener('online', check);
    addEventListener('hashchange', () => location.reload());
    this.again.onclick = () => this.connect();
    this.connect();
  }

  send(message: FromPage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private connect(): void {
    const socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
    let isNew = true;
    this.hangUp();
    [this.socket, this.hasEnded] = [socket, false];
    this.awaitAnswer();
    socket.onopen = () => {
      // A message app may have taken the full stop after a link for part of it.
      const code = /\w+/.exec(location.hash)?.[0] ?? '';
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const hello: Hello = { code, timeZone, token: token(), size: this.view.size?.() };
      socket.send(JSON.stringify(hello));
    };
    socket.onclose = () => {
      this.retry();
      if (isNew) void refusal().then((why) => why && this.end({ why }));
    };
    socket.onmessage = ({ data }) => {
      const message: ToPage = JSON.parse(data);
      if (message.goodbye) return this.end(message.goodbye);
      if (isNew) this.view.reset();
      [isNew, this.failures, this.isAwaitingAnswer] = [false, 0, false];
      this.after(HEARTBEAT_MS, () => this.beat());
      this.tell(null);
      this.view.show(message);
    };
  }

  private beat(): void {
    if (!this.socket) this.connect();
    else if (!this.isAwaitingAnswer) {
      this.send({});
      this.awaitAnswer();
    }
  }

  private awaitAnswer(): void {
    this.isAwaitingAnswer = true;
    this.after(PATIENCE_MS, () => this.retry());
  }

  private retry(why?: string): void {
    this.hangUp();
    this.view.interrupt?.();
    const doubt = 'The table cannot be reached: check your network, or ask whoever sent the link if it is still open.';
    this.tell(why ?? (this.failures < TRIES_BEFORE_DOUBT ? 'Connecting again…' : doubt));
    this.after(Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.failures++), () => this.connect());
  }

  private end({ why, isTemporary, isFinal }: NonNullable<ToPage['goodbye']>): void {
    showTurn(false);
    this.hasEnded = !isTemporary;
    if (isTemporary) this.retry(why);
    else {
      this.hangUp();
      this.tell(why ?? 'You have left the table.', !isFinal);
    }
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = null;
  }

  private after(milliseconds: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, milliseconds);
  }

  private tell(sentence: string | null, mayJoinAgain = false): void {
    element('#status').hidden = sentence === null;
    element('#status p').textContent = sentence;
    element('main:not([hidden])').inert = sentence !== null;
    this.again.hidden = !mayJoinAgain;
  }
}
