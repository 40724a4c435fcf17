import type { Socket } from 'node:net';
import type { Credentials } from '../terminal/sessions/connection.ts';
import type { Channel } from './channel.ts';
import type { RemoteConnection } from './remote-connection.ts';

/** How a service knows a person's ssh key or browser again. */
export interface Devices {
  readonly cookieName: string;
  /** Whether the device is that of someone whom the service knows, so that no other of their keys could do better. */
  knows(who: Credentials): boolean;
}

/** What stands behind a server: a hosted table, or a club. */
export interface Service {
  admits(who: Credentials): boolean;
  /** Left out, the code is all that counts. */
  readonly devices?: Devices;
  /** What is wrong, and whom to ask. `wayIn` is "line" or "link". */
  refusal(wayIn: string): string;
  /** Resolves when the stay is over. If it rejects, that connection is closed, and nothing else. */
  serve(connection: RemoteConnection): Promise<void>;
}

/** What ssh and the web server are each handed. */
export interface Reception {
  readonly service: Service;
  log(line: string): void;
  /** Counts a wrong code from a socket, and calls `answer` when its sender may be told. */
  refuse(socket: Socket, answer: () => void): void;
  /** Takes over a channel whose credentials the service admits. */
  welcome(who: Credentials, channel: Channel): void;
}
