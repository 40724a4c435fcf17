import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { Environment } from '../terminal/tty/colours.ts';
import type { Panel } from '../terminal/tty/panel.ts';
import type { Size } from '../terminal/tty/terminal.ts';

/** What someone was sent, to come in with: a line of ssh, or a link. */
export type WayIn = 'line' | 'link';

/** How a connection ended. */
export interface Goodbye {
  readonly exitCode: number;
  /** One sentence that says what to do next, in the reader's language. */
  readonly why?: string;
  /** Whether the server expects to be back soon, so that a browser should keep trying. */
  readonly isTemporary?: boolean;
}

/** The bytes to and from one person: all that ssh and a WebSocket each have to provide. */
export interface Channel {
  readonly socket: Socket;
  readonly wayIn: WayIn;
  readonly input: Readable;
  /** `keys` come as they are pressed, `lines` from a person with a text field, and a `pipe` from a program. */
  readonly sends: 'keys' | 'lines' | 'pipe';
  readonly env: Environment;
  readonly size: Size | null;
  readonly panel?: Panel;
  /** What has been written, and has not yet reached the socket. */
  readonly queuedBytes: number;
  onResize(listener: (size: Size) => void): void;
  onClose(listener: () => void): void;
  write(text: string): void;
  close(goodbye: Goodbye): void;
}
