import type { Socket } from 'node:net';
import type { Credentials } from '../ui/sessions/connection.ts';
import type { Channel } from './channel.ts';
import type { RemoteConnection } from './remote-connection.ts';

/** What stands behind a server: a hosted table, or a club. */
export interface Service {
  admits(who: Credentials): boolean;
  /** Whether to ask ssh for a key, by which to know whoever brings this code again. */
  asksForKey(code: string): boolean;
  /** What is wrong, and whom to ask. `wayIn` is "line" or "link". */
  refusal(wayIn: string): string;
  /** Resolves when the stay is over. If it rejects, that connection is closed, and nothing else. */
  serve(connection: RemoteConnection): Promise<void>;
}

/** What ssh and the web server are each handed. */
export interface Reception {
  readonly service: Service;
  /** Counts a wrong code from a socket, and calls `answer` when its sender may be told. */
  refuse(socket: Socket, answer: () => void): void;
  /** Takes over a channel whose credentials the service admits. */
  welcome(who: Credentials, channel: Channel): void;
}
