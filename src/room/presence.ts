import type { Seat } from '../core/game/game.ts';
import type { ChatSeat } from './chat.ts';

/** `expected` has not yet arrived, and `away` has been here. A `bot` plays for someone who is either. */
export type Presence = 'here' | 'expected' | 'away' | 'bot';

export interface Link {
  readonly url: string;
  /** Its QR code, by rows. True is dark. */
  qrCode(): readonly (readonly boolean[])[];
}

/** What one guest is sent. */
export interface Invitation {
  readonly seat: Seat;
  /** For a terminal. */
  readonly command: string;
  /** For a browser, if the host serves those. */
  readonly link?: Link;
}

/** What only the host may see and do. */
export interface HostControls {
  readonly invitations: readonly Invitation[];
  readonly fingerprint: string;
  /** Hands an absent guest's seat to a bot, or takes it back. False if it is not such a seat. */
  toggleBot(seat: Seat): boolean;
}

/** The other people in a room, as one terminal knows them. */
export interface Multiplayer {
  /** False while guests are awaited. */
  readonly started: boolean;
  /** Whether someone has only just dropped, as a page does when it is loaded again. */
  readonly awaitsAReturn: boolean;
  readonly host: HostControls | null;
  readonly chat: ChatSeat;
  /** A built-in bot's own seat is always `here`. */
  presenceOf(seat: Seat): Presence;
  /** Who has asked for a rematch. */
  readonly willing: readonly Seat[];
  /** By seat: the matches won in this room. Empty until there has been a rematch, or one has ended. */
  readonly wins: readonly number[];
  /** Null where there are no rematches. */
  readonly agreeToRematch: (() => void) | null;
  /** The time for each choice, and what is left of it to the seat on turn. Null without a clock. */
  readonly clock: { readonly turnMs: number; readonly leftMs: number | null } | null;
  /** Takes the seat back from a bot that stands in. */
  reclaim(): void;
  /** False if the name cannot be used, or the seat has one already. */
  rename(name: string): boolean;
}

/** Something that happened to a seat, for everyone to be told. */
export interface News {
  readonly kind: 'news';
  readonly seat: Seat;
  readonly what: Presence | 'back' | 'renamed' | 'willing' | 'timeout' | 'resigned';
}
