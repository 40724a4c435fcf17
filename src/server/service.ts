import type { Socket } from 'node:net';
import type { Language, Message } from '../core/language/message.ts';
import type { Channel, WayIn } from './channel.ts';
import type { Credentials } from './credentials.ts';

/** How a service knows a person's ssh key or browser again. */
export interface Devices {
  readonly cookieName: string;
  /** Whether the device is that of someone whom the service knows, so that no other of their keys could do better. */
  knows(who: Credentials): boolean;
}

/** One connection, as a service knows it, whatever it shows. */
export interface Caller {
  readonly who: Credentials;
  readonly wayIn: WayIn;
  /** Aborted once the connection has ended. */
  readonly signal: AbortSignal;
  /** Whether it is a page that went without a word, as one does when it is loaded again. */
  readonly mayReturn: boolean;
  /** Says `why`, and hangs up. `isTemporary` if the service expects to be back soon. */
  end(exitCode: number, why?: Message, isTemporary?: boolean): void;
}

/** What stands behind a server: a hosted table, or a club. */
export interface Service<F = unknown> {
  admits(who: Credentials): boolean;
  /** Left out, the code is all that counts. */
  readonly devices?: Devices;
  /** Tells someone who is not admitted what is wrong, and whom to ask. */
  refusal(wayIn: WayIn): Message;
  /** Gives someone who is admitted their feed, which lasts until they go. */
  enter(caller: Caller): F;
}

/** The server's side of a sign-in, which ssh and the web server share. */
export interface Reception {
  readonly service: Service;
  log(line: string): void;
  /** The language of whoever is at the far end of a socket. */
  languageFor(socket: Socket): Language;
  /** Counts a wrong code from a socket, and calls `answer` when its sender may be told. */
  refuse(socket: Socket, answer: () => void): void;
  /** Takes over a channel whose credentials the service admits. */
  welcome(who: Credentials, channel: Channel): void;
}
