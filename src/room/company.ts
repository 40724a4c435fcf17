import type { Seat } from '../games/game.ts';

export const PHRASES = ['Good play', 'Your move', 'Thanks', 'Oops', 'One moment', 'Good game'] as const;

/** `expected` has not yet arrived, and `away` has been here. A `bot` plays for someone who is either. */
export type Presence = 'here' | 'expected' | 'away' | 'bot';

export interface Invitation {
  readonly seat: Seat;
  /** What the guest pastes into their terminal. */
  readonly command: string;
}

/** What only the host may see and do. */
export interface HostDesk {
  readonly invitations: readonly Invitation[];
  readonly fingerprint: string;
  /** Hands an absent guest's seat to a bot, or takes it back. False if it is not such a seat. */
  toggleBot(seat: Seat): boolean;
}

/** The other people at a hosted table, as one terminal knows them. */
export interface Company {
  /** False while guests are awaited. */
  readonly started: boolean;
  readonly desk: HostDesk | null;
  /** A built-in bot's own seat is always `here`. */
  presenceOf(seat: Seat): Presence;
  /** Who has asked for a rematch. */
  readonly willing: readonly Seat[];
  /** False if it comes too soon after the last. */
  say(phrase: number): boolean;
  /** False if nothing of it can be used as a name. */
  rename(name: string): boolean;
}

/** Something that happened to a seat, for everyone to be told. */
export interface News {
  readonly kind: 'news';
  readonly seat: Seat;
  readonly what: Presence | 'back' | 'renamed' | 'willing' | { readonly phrase: number };
}
