import type { Seat } from '../core/game/game.ts';
import type { ChatLine } from './chat.ts';

/** `expected` has not yet arrived, and `away` has been here. A `bot` plays for someone who is either. */
export type Presence = 'here' | 'expected' | 'away' | 'bot';

/** Something that happened to a seat, for everyone to be told. */
export interface News {
  readonly kind: 'news';
  readonly seat: Seat;
  readonly what: Presence | 'back' | 'renamed' | 'willing' | 'timeout' | 'resigned';
}

/** What has just happened in a room. */
export type RoomEvent =
  | News
  | { readonly kind: 'said'; readonly message: ChatLine }
  | { readonly kind: 'moved' | 'undone' | 'rematch' | 'saved' | 'paused' | 'gone' }
  | { readonly kind: 'failed'; readonly error: unknown };

/** The people of a room that is shared between screens. */
export interface Company {
  /** False while guests are awaited. */
  readonly started: boolean;
  /** Whether someone has only just dropped, as a page does when it is loaded again. */
  readonly awaitsAReturn: boolean;
  /** By seat. A built-in bot's own seat is always `here`. */
  readonly presence: readonly Presence[];
  /** Who has asked for a rematch. */
  readonly willing: readonly Seat[];
  /** By seat: the matches won in this room. Empty until one has ended. */
  readonly wins: readonly number[];
  /** The time for each choice, and what is left of it to the seat on turn. Null without a clock. */
  readonly clock: { readonly turnMs: number; readonly leftMs: number | null; readonly isRunning: boolean } | null;
}
