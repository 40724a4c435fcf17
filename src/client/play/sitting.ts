import type { LiveSeat } from '../seat/live-seat.ts';
import type { Preferences } from './preferences.ts';
import type { RoomOwner } from './room-owner.ts';

/** The part of a `Sitting` that only a table in a club has. */
export interface ClubSitting {
  readonly seedHash: string;
  /** How many of the match's moves this member had seen when they came. */
  readonly seen: number;
}

/** One person's stay at a match: all that a live screen, or line mode, is handed. */
export interface Sitting {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  /** Only for the person on whose disk the match is saved. */
  readonly owner?: RoomOwner;
  readonly club?: ClubSitting;
}
