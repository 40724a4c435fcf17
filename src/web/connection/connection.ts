import { SERVER } from '../server.ts';
import './server-messages.ts';
import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { quietly } from '../../core/util/errors.ts';
import type { LobbyFeed } from '../../room/lobby-messages.ts';
import { type Farewell, type Hello, LEFT, type Offer, type ToPage } from '../../room/page-messages.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import { m } from './messages.en.ts';
import { RemoteFeed } from './remote-feed.ts';
import { Socket } from './socket.ts';

/** `why` is the sentence to show. */
export type ConnectionState =
  /** The link is being checked. */
  | { readonly kind: 'connecting'; readonly why: Message }
  /** The link is a whole group's: `pick` one of the free seats. */
  | ({ readonly kind: 'choosing'; readonly why: Message | null } & Offer)
  | { readonly kind: 'open' }
  /** It is trying again by itself, and commands wait until it is back. */
  | { readonly kind: 'lost'; readonly why: Message }
  /** The seat is in use on another device, until `takeOver`. */
  | { readonly kind: 'elsewhere'; readonly why: Message }
  /** The server has a newer page than this one. */
  | { readonly kind: 'outdated' }
  /** The link is no good. */
  | { readonly kind: 'refused'; readonly why: Message }
  /** The server has hung up. `takeOver` tries again. */
  | { readonly kind: 'ended'; readonly why: Message };

export type Served =
  { readonly kind: 'seat'; readonly feed: SeatFeed } | { readonly kind: 'lobby'; readonly feed: LobbyFeed };

const RETRY_MS = { first: 100, longest: 2000 };
/** Each socket that fails gives the next one longer, so that a slow network gets through in the end. */
const PATIENCE_MS = { first: 2000, longest: 10_000 };
const FAILURES_BEFORE_DOUBT = 6;

const doubling = ({ first, longest }: typeof RETRY_MS, times: number): number => Math.min(longest, first * 2 ** times);

/** What a club of schema 1 knew this browser by. Another app on the domain may have a `token` too, which is not sent. */
const oldToken = (): string | undefined => quietly(() => /^\d+(-\d+){7}$/.exec(localStorage.token)?.[0]) ?? undefined;

/** A browser tells a page nothing of why its socket was refused, so the page asks. Null if it is not, or nobody answers. */
const refusalOfSocket = (): Promise<Message | null> =>
  fetch(`refusal?${new URLSearchParams({ origin: location.origin })}`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/** True once for each version, so that a cache which keeps bringing the old page cannot make it reload for ever. */
function isOutdatedBy(version: string): boolean {
  const key = `reloaded for ${version}`;
  const isFirst = (): boolean => sessionStorage.getItem(key) === null && sessionStorage.setItem(key, '') === undefined;
  return version !== SERVER?.version && quietly(isFirst) === true;
}

/** A page's connection to the host or the club that served it. It comes back by itself after any ending but a goodbye. */
export class Connection {
  /** A new object after each change, as `useSyncExternalStore` needs. */
  state: ConnectionState = { kind: 'connecting', why: m.checking };
  /** Null until it has first been open, and the same from then on. Make one `LiveSeat` or `Lobby` of it, at any time. */
  served: Served | null = null;
  private readonly page = crypto.getRandomValues(new Uint32Array(4)).join('-');
  private readonly feed = new RemoteFeed();
  private readonly listeners = new Set<() => void>();
  private readonly closing = new AbortController();
  private socket: Socket | null = null;
  private isWelcome = false;
  /** A browser loads a tab that it had put to sleep again without being asked. */
  private isReturn = 'wasDiscarded' in document && document.wasDiscarded === true;
  private seat: Seat | undefined;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly code: string) {
    const { signal } = this.closing;
    document.addEventListener('visibilitychange', () => document.hidden || this.check(), { signal });
    addEventListener('online', () => this.check(), { signal });
    addEventListener('offline', () => this.socket && this.retry(), { signal });
    this.connect();
  }

  /** Returns a function that stops the listening. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Takes one of the seats on offer, which this browser then keeps. */
  pick(seat: Seat): void {
    this.seat = seat;
    this.takeOver();
  }

  /** Connects at the person's own wish, which takes the seat from any other device. */
  takeOver(): void {
    [this.isReturn, this.failures] = [false, 0];
    this.become({ kind: 'connecting', why: m.checking });
    this.connect();
  }

  /** Leaves for good. The state stays as it was. */
  close(): void {
    this.closing.abort();
    this.socket?.close(LEFT);
    this.hangUp();
    this.feed.stop();
  }

  private connect(): void {
    const { code, page, isReturn, seat, feed } = this;
    const hello: Hello = { kind: 'hello', code, page, token: oldToken(), isReturn, seat, table: feed.table };
    this.hangUp();
    this.socket = new Socket(hello, doubling(PATIENCE_MS, this.failures), {
      onMessage: (message) => this.take(message),
      onDoubt: () => this.state.kind === 'open' && this.become({ kind: 'lost', why: m.reconnecting }),
      onClose: (hasOpened) => {
        this.retry();
        if (!hasOpened) void refusalOfSocket().then((why) => why && this.end({ ending: 'refused', why }));
      },
    });
  }

  private take(message: ToPage): void {
    const { feed, socket } = this;
    if (message.kind === 'welcome' && isOutdatedBy(message.version)) {
      this.hangUp();
      this.become({ kind: 'outdated' });
      return;
    }
    switch (message.kind) {
      case 'welcome':
        [this.isWelcome, this.isReturn, this.failures] = [true, true, 0];
        this.served ??= { kind: message.feed, feed } as Served;
        feed.resume(message, message.remembers, (request) => socket?.send(request));
        break;
      case 'feed':
        feed.take(message.message);
        break;
      case 'reply':
        feed.answer(message.id, message.reply);
        break;
      case 'offer':
        this.offer(message);
        break;
      case 'goodbye':
        this.end(message);
    }
    if (this.isWelcome && this.state.kind !== 'open') this.become({ kind: 'open' });
  }

  private offer({ game, seats }: Offer): void {
    const lostOut = this.seat === undefined ? null : m.seatJustTaken;
    this.seat = undefined;
    this.hangUp();
    this.become({ kind: 'choosing', game, seats, why: seats.some(({ isFree }) => isFree) ? lostOut : m.noSeatLeft });
  }

  private end({ ending, why }: Farewell): void {
    if (ending === 'lost') this.retry(why);
    else {
      this.hangUp();
      this.feed.stop();
      this.become({ kind: ending, why });
    }
  }

  /** For when the page is shown again, or the network is back. */
  private check(): void {
    if (this.isWelcome) this.socket?.beat();
    else if (this.state.kind === 'lost') this.connect();
  }

  /** What the server gave as its reason stays until it is back. */
  private retry(reason?: Message): void {
    const { state, failures } = this;
    const isDoubtful = failures >= FAILURES_BEFORE_DOUBT || !this.served;
    const own = [m.offline, m.unreachable, m.reconnecting];
    const given = reason ?? (state.kind === 'lost' && !own.includes(state.why) ? state.why : null);
    this.hangUp();
    this.timer = setTimeout(() => this.connect(), doubling(RETRY_MS, this.failures++));
    const guessed = isDoubtful ? m.unreachable : m.reconnecting;
    this.become({ kind: 'lost', why: given ?? (navigator.onLine ? guessed : m.offline) });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    [this.socket, this.isWelcome] = [null, false];
    this.feed.suspend();
  }

  private become(state: ConnectionState): void {
    this.state = state;
    for (const listener of [...this.listeners]) listener();
  }
}
