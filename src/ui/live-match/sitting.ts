import type { Seat } from '../../games/game.ts';
import type { RoomOwner } from '../../local/local-room.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import type { Preferences } from './preferences.ts';

/** What a table in a club has, that a hosted one has not. */
export interface ClubSitting {
  readonly seedHash: string;
  /** Once the match is over. `changes` has each seat's rating before and after, unless it was not rated. */
  result(): { readonly changes: readonly (readonly [number, number])[] | null; readonly leavers: readonly Seat[] };
}

/** One person's stay at a match: all that a live screen, or line mode, is handed. */
export interface Sitting {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  /** Only for the person on whose disk the match is saved. */
  readonly owner?: RoomOwner;
  readonly club?: ClubSitting;
}
