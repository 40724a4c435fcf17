import type { Match } from '../match/match.ts';
import { humanSeats } from '../match/seats.ts';
import type { LiveSeat } from '../room/live-seat.ts';
import { Room } from '../room/room.ts';
import { seatInRoom } from '../room/seat-in-room.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { canDrawTable, print, terminal } from './stdio.ts';

interface Arrangements {
  readonly preferences: Preferences;
  readonly plain?: boolean;
  readonly file?: string;
}

export async function inLines(room: Room, seat: LiveSeat, preferences: Preferences): Promise<void> {
  const [{ playInLines }, { farewell }] = await Promise.all([
    import('../ui/play/line-mode.ts'),
    import('../ui/narration/farewell.ts'),
  ]);
  const sayFarewell = (): void => print(['', ...farewell(room, terminal, preferences.hostFlags)]);
  process.on('exit', sayFarewell);
  try {
    await playInLines(terminal, seat, preferences);
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    process.stdin.destroy();
    await room.close();
  }
}

/** Plays a match on this terminal. Whatever needs Ink is imported late, so that other commands start sooner. */
export async function playHere(match: Match, { preferences, plain, file }: Arrangements): Promise<void> {
  const { botTimeout } = preferences;
  if (plain || !canDrawTable()) {
    const room = new Room(match, { botTimeout, file, onBotStderr: terminal.writeError });
    return inLines(room, seatInRoom(room, humanSeats(match.seats), true), preferences);
  }
  const { showTable } = await import('./full-screen.tsx');
  return showTable(new Room(match, { botTimeout, file }), preferences);
}
