import type { Socket } from 'node:net';
import type { Seat } from '../core/game/game.ts';
import type { Languages } from '../core/language/languages.ts';
import type { Message } from '../core/language/message.ts';
import type { Offer, Opening, Parting } from '../room/page-messages.ts';
import type { WayIn } from '../room/ways-in.ts';
import type { Credentials } from './credentials.ts';
import type { Limits } from './limits.ts';

/** One connection, as a service knows it, whatever it shows. */
export interface Caller {
  readonly who: Credentials;
  readonly wayIn: WayIn;
  /** The club's table at which a page had been, when it lost its last connection. */
  readonly table?: number;
  /** Aborted once the connection has ended. */
  readonly signal: AbortSignal;
  /** Whether it is a page that went without a word, as one does when it is loaded again. */
  readonly mayReturn?: boolean;
  /** Says `why`, and hangs up. `exitCode` is for ssh, and `parting` for a page. */
  end(exitCode: number, why: Message, parting?: Parting): void;
}

/** What stands behind a server: a hosted table, or a club. */
export interface Service<F = unknown> {
  readonly feed: Opening['feed'];
  /** Whether a browser is given a cookie, by which it is known again. */
  readonly knowsBrowsers: boolean;
  /** Whether an ssh key is that of someone whom it knows, so that no other of theirs could do better. Left out, keys count for nothing. */
  knowsKey?(who: Credentials): boolean;
  /** For a browser with a whole group's code: gives it the seat that it `wanted` if that is free, or else the seats to pick from. */
  offer?(who: Credentials, wanted: Seat | undefined): Offer | null;
  admits(who: Credentials): boolean;
  /** Tells someone who is not admitted what is wrong, and whom to ask. */
  refusal(wayIn: WayIn): Message;
  /** If someone who is admitted would put another of their devices out by entering, says so. */
  inUse(who: Credentials): Message | null;
  /** Gives someone who is admitted their feed, which lasts until they go. */
  enter(caller: Caller): F;
}

/** The server's side of a sign-in, which ssh and the web server share. */
export interface Reception<F = unknown> {
  readonly service: Service<F>;
  readonly limits: Limits;
  log(line: string): void;
  readonly languages: Languages;
  /** Counts a wrong code from a socket, and calls `answer` when its sender may be told. */
  refuse(socket: Socket, answer: () => void): void;
  /** The socket has signed in, and may stay. */
  keep(socket: Socket): void;
  /** Logs a fault in one connection, and ends that alone. */
  fail(caller: Caller, error: unknown): void;
}
