import type { Socket } from 'node:net';
import ssh2, { type Connection, type ServerChannel, type Session } from 'ssh2';
import type { Seat } from '../games/game.ts';
import type { Environment } from '../ui/terminal/colours.ts';
import type { Size } from '../ui/terminal/terminal.ts';
import { quietly } from '../util/errors.ts';
import type { Codes } from './codes.ts';
import type { HostKey } from './host-key.ts';

/** A guest who has given a right code, and asked for a shell. */
export interface Arrival {
  readonly seat: Seat;
  readonly socket: Socket;
  readonly channel: ServerChannel;
  readonly session: Session;
  /** Null without a terminal, as with `ssh -T`. */
  readonly size: Size | null;
  readonly env: Environment;
}

interface Doorway {
  readonly key: HostKey;
  readonly codes: Codes;
  onArrival(arrival: Arrival): void;
}

const WANTED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR', 'FORCE_COLOR'];
const LONGEST_VALUE = 64;

/** Only a shell is offered. ssh2 itself refuses whatever has no listener: commands, sftp, and every kind of forwarding. */
function offerShell(session: Session, onShell: (shell: Omit<Arrival, 'seat' | 'socket'>) => void): void {
  const env: Record<string, string> = {};
  let size: Size | null = null;
  session.on('env', (accept, _reject, { key, val }) => {
    if (WANTED_VARIABLES.includes(key)) env[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('pty', (accept, _reject, info) => {
    env.TERM = 'term' in info ? String(info.term).slice(0, LONGEST_VALUE) : '';
    size = { columns: info.cols, rows: info.rows };
    accept?.();
  });
  session.once('shell', (accept) => onShell({ channel: accept(), session, size, env: { ...env } }));
}

function greet(client: Connection, socket: Socket, { codes, onArrival }: Doorway): void {
  let seat: Seat | null = null;
  let hasTried = false;
  client.on('error', () => socket.destroy());

  client.on('authentication', (attempt) => {
    if (hasTried) return void socket.destroy();
    hasTried = true;
    const verdict = codes.check(attempt.username, socket.remoteAddress ?? '');
    const answer = (): void => {
      seat = verdict.seat;
      if (seat === null) attempt.reject([]);
      else attempt.accept();
    };
    setTimeout(() => {
      if (!socket.destroyed && quietly(() => [answer()]) === undefined) socket.destroy();
    }, verdict.delayMs).unref();
  });

  client.once('session', (accept) =>
    offerShell(accept(), (shell) => {
      if (seat !== null) onArrival({ ...shell, seat, socket });
    }),
  );
}

/** Speaks SSH on a new connection, as far as a guest's shell. The user name is the code. */
export function signIn(socket: Socket, doorway: Doorway): void {
  // Without compression, what a guest sends is no larger than the limits on it suppose.
  const settings = { hostKeys: [doorway.key.text], ident: 'dominoes', algorithms: { compress: ['none' as const] } };
  // A server for each connection is how its client and its socket are known to belong together.
  new ssh2.Server(settings, (client) => greet(client, socket, doorway)).injectSocket(socket);
}
