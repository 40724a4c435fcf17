import type { Seat } from '../core/game/game.ts';

/** What someone was sent, to come in with: a line of ssh, or a link. */
export type WayIn = 'line' | 'link';

export interface Link {
  readonly url: string;
  /** By rows. True is dark. */
  readonly qrCode: readonly (readonly boolean[])[];
}

/** The line of ssh and the link with which someone comes in. */
export interface WaysIn {
  /** For a terminal. */
  readonly command: string;
  /** For a browser, if those are served. */
  readonly link?: Link;
}

/** What only a table's host may see. */
export interface Invitations {
  readonly invitations: readonly (WaysIn & { readonly seat: Seat })[];
  readonly fingerprint: string;
}
