import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** The bytes to and from one person's shell. */
export interface Channel {
  readonly socket: Socket;
  readonly input: Readable;
  readonly env: Readonly<Record<string, string>>;
  /** Null with no terminal, when the input comes in lines, as from a program. */
  readonly size: WindowSize | null;
  /** What has been written, and has not yet reached the socket. */
  readonly queuedBytes: number;
  onResize(listener: (size: WindowSize) => void): void;
  onClose(listener: () => void): void;
  write(text: string): void;
  close(exitCode: number): void;
}
