import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import type { Message } from '../core/language/message.ts';
import { causeOf, errorCode, Failure } from '../core/util/errors.ts';
import { printable, quoted } from '../core/util/text.ts';
import { TokenBucket } from '../core/util/token-bucket.ts';
import { guard, guarded } from './contain-faults.ts';
import type { Limits } from './limits.ts';
import { m } from './messages.en.ts';

/** A port that is listened on. */
export interface Port {
  readonly number: number;
  /** The address that it is on, with any name resolved. */
  readonly address: string;
  /** Is handed each connection that is let in. */
  onSocket(socket: Socket): void;
}

function whyNotListening(error: Error, port: number, listen: string, flag: string): Message {
  const code = errorCode(error);
  if (code === 'EADDRINUSE') return m.portInUse({ port, flag });
  if (code === 'EACCES') return m.portNotAllowed({ port, flag });
  if (code === 'EADDRNOTAVAIL') return m.notOurAddress({ address: quoted(listen) });
  // The system's own words may repeat the address that was typed.
  return m.cannotListen({ port, cause: causeOf(Object.assign(error, { message: printable(error.message) })) });
}

/** The listening sockets. It limits what a connection may cost before, and apart from, anything that it says. */
export class Listener {
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  /** The sockets that have not signed in, oldest first, each with its deadline. */
  private readonly waiting = new Map<Socket, NodeJS.Timeout>();

  constructor(readonly limits: Limits) {}

  /** `flag` is what chose the port, for the message if it cannot be had. */
  async open(number: number, listen: string | undefined, flag: string): Promise<Port> {
    const server = createServer();
    await new Promise<void>((listening, failed) => {
      // Later errors, such as running out of files, lose only the connection that met them.
      server.on('error', (error) => failed(new Failure(whyNotListening(error, number, listen ?? '', flag))));
      server.listen(number, listen, listening);
    });
    const bound = server.address() as AddressInfo;
    const port: Port = { number: bound.port, address: bound.address, onSocket: (socket) => void socket.destroy() };
    this.servers.push(server.on('connection', (socket) => this.admit(socket, port)));
    return port;
  }

  /** The connection may stay. */
  stopWaitingFor(socket: Socket): void {
    clearTimeout(this.waiting.get(socket));
    this.waiting.delete(socket);
  }

  /** Those who have signed in are given a moment to hear why. */
  close(graceMs: number): void {
    for (const server of this.servers) server.close();
    for (const socket of [...this.waiting.keys()]) this.drop(socket);
    setTimeout(() => this.sockets.forEach((socket) => void socket.destroy()), graceMs).unref();
  }

  private drop(socket: Socket): void {
    this.stopWaitingFor(socket);
    socket.destroy();
  }

  private admit(socket: Socket, port: Port): void {
    const { limits, waiting } = this;
    const neighbours = [...waiting.keys()].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (neighbours.length >= limits.waitingFromOneAddress) this.drop(neighbours[0]);
    if (waiting.size >= limits.waiting) this.drop([...waiting.keys()][0]);

    this.sockets.add(socket);
    waiting.set(
      socket,
      setTimeout(() => this.drop(socket), limits.signInMs),
    );
    guard(socket, socket)
      .setNoDelay()
      .on('error', () => socket.destroy());
    socket.on('close', () => {
      this.stopWaitingFor(socket);
      this.sockets.delete(socket);
    });
    guarded(socket, port.onSocket)(socket);
    this.meter(socket);
  }

  private meter(socket: Socket): void {
    const { limits } = this;
    const allowance = new TokenBucket(limits.bytesASecond, limits.bytesInABurst);
    socket.on('data', ({ length }) => {
      const chatters = this.waiting.has(socket) && socket.bytesRead > limits.bytesBeforeSignIn;
      // Even requests that are refused are answered, so a client that never reads could pile those up.
      if (chatters || socket.writableLength > limits.unsentBytes) return this.drop(socket);
      const wait = allowance.borrow(length);
      if (wait === 0) return;
      socket.pause();
      setTimeout(() => socket.resume(), wait).unref();
    });
  }
}
