import type { HostedRoom } from '../room/hosted-room.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { inLines } from './play-here.ts';
import { canDrawTable } from './stdio.ts';

/** Hosts from this terminal. A host with no seat only serves the table, in lines. */
export async function hostHere(hosted: HostedRoom, preferences: Preferences, plain = false): Promise<void> {
  if (canDrawTable() && !plain && hosted.seat.own.length > 0)
    return (await import('./full-screen.tsx')).showHosted(hosted, preferences);
  try {
    await inLines(hosted.room, hosted.seat, preferences);
  } finally {
    hosted.close();
  }
}
