import { setTimeout as sleep } from 'node:timers/promises';
import xterm, { type Terminal } from '@xterm/headless';
import { type IPty, spawn } from 'node-pty';

interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly columns?: number;
  readonly rows?: number;
}

export const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 30_000);

/** A program in a real pseudo-terminal, and the screen that it draws. The tests and the pictures both use it. */
export class VirtualTerminal {
  readonly emulator: Terminal;
  /** Every byte that the program has written. */
  raw = '';
  exitCode: number | null = null;
  private readonly pty: IPty;
  /** The screen is polled far more often than it changes. */
  private lastRead: string | null = null;

  constructor({ command, args, env, cwd, columns = 80, rows = 24 }: Launch) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.emulator.onWriteParsed(() => {
      this.lastRead = null;
    });
    this.pty = spawn(command, [...args], { cols: columns, rows, env, cwd, name: env.TERM });
    this.pty.onData((data) => {
      this.raw += data;
      this.emulator.write(data);
    });
    this.pty.onExit(({ exitCode, signal }) =>
      this.emulator.write('', () => {
        this.exitCode = signal ? 128 + signal : exitCode;
      }),
    );
  }

  get screen(): string {
    const buffer = this.emulator.buffer.active;
    const line = (row: number): string => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '';
    this.lastRead ??= Array.from({ length: this.emulator.rows }, (_, row) => line(row)).join('\n');
    return this.lastRead;
  }

  get onAlternateScreen(): boolean {
    return this.emulator.buffer.active.type === 'alternate';
  }

  type(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.lastRead = null;
    this.pty.resize(columns, rows);
  }

  signal(name = 'SIGKILL'): void {
    if (this.exitCode === null) this.pty.kill(name);
  }

  async until(condition: () => boolean, what = String(condition)): Promise<void> {
    for (const deadline = Date.now() + PATIENCE_MS; !condition(); await sleep(2)) {
      if (Date.now() > deadline) throw new Error(`gave up waiting for ${what} on this screen:\n${this.screen}`);
    }
  }

  async shows(wanted: string | RegExp): Promise<void> {
    await this.until(
      () => (typeof wanted === 'string' ? this.screen.includes(wanted) : wanted.test(this.screen)),
      String(wanted),
    );
  }

  async exit(): Promise<number | null> {
    await this.until(() => this.exitCode !== null, 'the program to end');
    return this.exitCode;
  }
}
