import type { LiveSeat } from './live-seat.ts';
import type { Room } from './room.ts';

/** A room that is open to guests, as its host has it. */
export interface HostedRoom {
  readonly room: Room;
  /** The host's own seats, which may be none. */
  readonly seat: LiveSeat;
  /** Tells the guests, and stops listening. It is done at once, so it serves on the way out too. */
  close(): void;
}

export async function closeHosted(hosted: HostedRoom): Promise<void> {
  hosted.close();
  await hosted.room.close();
}
