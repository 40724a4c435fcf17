import type { ReactNode } from 'react';
import type { Exit } from '../tty/run-app.tsx';
import type { Terminal } from '../tty/terminal.ts';

/** One person's terminal, whatever seat they have. The keyboard and ssh differ only below this. */
export interface Connection {
  readonly terminal: Terminal;
  /** Whether the terminal can show screens. */
  readonly canDraw: boolean;
  /** Aborted once the connection has ended. */
  readonly signal?: AbortSignal;
  /** Shows screens until the user leaves them. */
  draw(first: ReactNode): Promise<Exit>;
  /** The terminal, with its input in whole lines. */
  inLines(): Terminal;
}

/** One person's stay, in its two forms. Screens need Ink, which is slow to load, so they may be imported late. */
export interface Session {
  screens(): ReactNode | Promise<ReactNode>;
  lines(terminal: Terminal, signal?: AbortSignal): Promise<void>;
}

export async function runSession(connection: Connection, session: Session): Promise<void> {
  if (connection.canDraw && (await connection.draw(await session.screens())) === 'quit') return;
  await session.lines(connection.inLines(), connection.signal);
}
