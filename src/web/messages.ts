// What the page and the server say to each other, as JSON.
import type { PanelState } from '../terminal/tty/panel.ts';

export type WindowSize = readonly [columns: number, rows: number];

/** The page's first message. With no size, it wants line mode. */
export interface Hello {
  readonly code: string;
  /** The secret by which a club of schema 1 stored this browser, if it has one. */
  readonly token?: string;
  readonly timeZone?: string;
  readonly size?: WindowSize;
}

/** Each of the later ones has one of these. An empty one is a heartbeat, and is answered with another. */
export interface FromPage {
  /** As a terminal would send them; in line mode, a line. */
  readonly keys?: string;
  /** The name of a button's key. */
  readonly press?: string;
  readonly tap?: readonly [column: number, row: number];
  /** The whole text for the open field, to be entered. */
  readonly field?: string;
  /** A message whose field was lost with an earlier connection. */
  readonly say?: string;
  readonly size?: WindowSize;
}

export interface ToPage {
  readonly output?: string;
  readonly panel?: PanelState;
  /** The last message. Unless the ending `isTemporary`, the page does not connect again by itself. */
  readonly goodbye?: { readonly why?: string; readonly isTemporary?: boolean; readonly isFinal?: boolean };
}
