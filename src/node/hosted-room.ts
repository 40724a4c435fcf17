import type { LiveSeat } from '../client/seat/live-seat.ts';
import type { LocalRoom } from './local-room.ts';

/** A room that is open to guests, as its host has it. */
export interface HostedRoom {
  readonly local: LocalRoom;
  /** The host's own seats, which may be none. */
  readonly seat: LiveSeat;
  /** The flags that would serve it again as it is served now. */
  readonly flags: readonly string[];
  /** Tells the guests, and stops listening. It is done at once, so it serves on the way out too. */
  close(): void;
}

export async function closeHosted(hosted: HostedRoom): Promise<void> {
  hosted.close();
  await hosted.local.close();
}
