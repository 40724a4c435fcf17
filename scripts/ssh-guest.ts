import { connect, type Socket } from 'node:net';
import xterm, { type Terminal } from '@xterm/headless';
import ssh2, { type Client, type ClientChannel } from 'ssh2';

export interface GuestLook {
  /** Left out, the guest has no terminal, as with `ssh -T`. */
  readonly size?: readonly [columns: number, rows: number];
  readonly term?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** The port and the code in each line that a host has shown. */
export const invitationsIn = (text: string): { port: number; code: string }[] =>
  [...text.matchAll(/ssh -p (\d+) (\w+)@127\.0\.0\.1/g)].map(([, port, code]) => ({ port: Number(port), code }));

/** A guest of a table on the loopback address. The tests and the benchmark both use it. */
export class SshGuest {
  readonly client: Client = new ssh2.Client();
  readonly socket: Socket;
  channel: ClientChannel | undefined;
  /** Every byte that the host has sent. */
  raw = '';
  exitCode: number | null = null;
  closed = false;
  emulator: Terminal | undefined;

  constructor(private readonly invitation: { readonly port: number; readonly code: string; readonly key?: string }) {
    this.socket = connect(invitation.port, '127.0.0.1').setNoDelay();
    this.socket.once('close', () => {
      this.closed = true;
    });
  }

  get screen(): string {
    const buffer = this.emulator?.buffer.active;
    if (!buffer) return this.raw;
    return Array.from({ length: this.emulator?.rows ?? 0 }, (_, row) =>
      buffer.getLine(buffer.baseY + row)?.translateToString(true),
    ).join('\n');
  }

  signIn(): Promise<this> {
    return new Promise((resolve, reject) => {
      this.client
        .on('ready', () => resolve(this))
        .on('error', reject)
        .on('close', () => reject(new Error('the host hung up')));
      const { code, key } = this.invitation;
      this.client.connect({
        sock: this.socket,
        username: code,
        privateKey: key,
        password: '',
        authHandler: key ? ['publickey'] : ['none', 'password'],
      });
    });
  }

  /** With `onData`, nothing is kept or drawn. */
  async sitDown(
    { size, term = 'xterm-256color', env }: GuestLook = {},
    onData?: (text: string) => void,
  ): Promise<this> {
    await this.signIn();
    const window = size ? { cols: size[0], rows: size[1], term } : false;
    const channel = await new Promise<ClientChannel>((resolve, reject) =>
      this.client.shell(window, { env }, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    if (size && !onData)
      this.emulator = new xterm.Terminal({
        cols: Math.min(size[0], 600),
        rows: Math.min(size[1], 300),
        allowProposedApi: true,
      });
    const keep = (text: string): void => {
      this.raw += text;
      this.emulator?.write(text);
    };
    channel.setEncoding('utf8').on('data', onData ?? keep);
    channel.on('exit', (code: number) => {
      this.exitCode = code;
    });
    channel.on('error', () => {}).on('close', () => this.client.end());
    this.channel = channel;
    return this;
  }

  type(keys: string | Buffer): void {
    this.channel?.write(keys);
  }
}
