import type { RoomOwner } from '../../local/local-room.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import type { Preferences } from './preferences.ts';

/** One person's stay at a match: all that a live screen, or line mode, is handed. */
export interface Sitting {
  readonly seat: LiveSeat;
  readonly preferences: Preferences;
  /** Only for the person on whose disk the match is saved. */
  readonly owner?: RoomOwner;
}
