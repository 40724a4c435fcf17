import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { causeOf, errorCode, Failure } from '../util/errors.ts';
import { printable, quoted } from '../util/text.ts';
import { TokenBucket } from '../util/token-bucket.ts';
import type { Limits } from './limits.ts';

export interface Address {
  readonly port: number;
  /** Left out, every interface. */
  readonly listen?: string;
}

function whyNotListening(error: unknown, { port, listen = '' }: Address): string {
  const causes: Readonly<Record<string, string>> = {
    EADDRINUSE: `port ${port} is in use, perhaps by another table. Pick another with --port, or let --port 0 find one.`,
    EACCES: `port ${port} is not allowed to this user. Pick one above 1023 with --port.`,
    EADDRNOTAVAIL: `${quoted(listen)} is not an address of this machine, so --listen cannot use it.`,
  };
  return causes[errorCode(error) ?? ''] ?? `cannot listen on port ${port}: ${printable(causeOf(error))}`;
}

/** The listening socket. It limits what a connection may cost before, and apart from, anything that it says. */
export class Gate {
  /** Is handed each connection that is let in. */
  onSocket = (socket: Socket): void => void socket.destroy();
  private readonly server: Server = createServer((socket) => this.admit(socket));
  private readonly sockets = new Set<Socket>();
  /** Those with no seat yet, oldest first, each with its deadline. */
  private readonly waiting = new Map<Socket, NodeJS.Timeout>();

  constructor(private readonly limits: Limits) {}

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  async open(address: Address): Promise<void> {
    await new Promise<void>((listening, failed) => {
      // Later errors, such as running out of files, lose only the connection that met them.
      this.server.on('error', (error) => failed(new Failure(whyNotListening(error, address))));
      this.server.listen(address.port, address.listen, listening);
    });
  }

  /** The connection has taken a seat, and may stay. */
  seated(socket: Socket): void {
    clearTimeout(this.waiting.get(socket));
    this.waiting.delete(socket);
  }

  /** Those who have seats are given a moment to hear why. */
  close(graceMs: number): void {
    this.server.close();
    for (const socket of [...this.waiting.keys()]) this.drop(socket);
    setTimeout(() => this.sockets.forEach((socket) => void socket.destroy()), graceMs).unref();
  }

  private drop(socket: Socket): void {
    this.seated(socket);
    socket.destroy();
  }

  private admit(socket: Socket): void {
    const { limits, waiting } = this;
    const neighbours = [...waiting.keys()].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (neighbours.length >= limits.waitingFromOneAddress) this.drop(neighbours[0]);
    if (waiting.size >= limits.waiting) this.drop([...waiting.keys()][0]);

    this.sockets.add(socket);
    waiting.set(
      socket,
      setTimeout(() => this.drop(socket), limits.signInMs),
    );
    socket.setNoDelay().on('error', () => socket.destroy());
    socket.on('close', () => {
      this.seated(socket);
      this.sockets.delete(socket);
    });
    this.onSocket(socket);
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
