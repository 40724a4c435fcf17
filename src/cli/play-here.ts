import type { Preferences } from '../client/play/preferences.ts';
import type { LiveSeat } from '../client/seat/live-seat.ts';
import type { Match } from '../core/match/match.ts';
import type { HostedRoom } from '../node/hosted-room.ts';
import { LocalRoom } from '../node/local-room.ts';
import { runSession } from '../terminal/sessions/connection.ts';
import type { LocalPreferences } from '../terminal/sessions/local-preferences.ts';
import { keyboard } from './keyboard.ts';
import { print, terminal } from './stdio.ts';

interface Arrangements {
  readonly preferences: LocalPreferences;
  readonly plain?: boolean;
  readonly file?: string;
}

async function inLines(
  local: LocalRoom,
  seat: LiveSeat,
  preferences: Preferences,
  flags?: readonly string[],
): Promise<void> {
  const [{ playInLines }, { farewell }] = await Promise.all([
    import('../terminal/line-mode/line-mode.ts'),
    import('../terminal/sessions/farewell.ts'),
  ]);
  const sayFarewell = (): void => print(['', ...farewell(local, terminal, flags)]);
  process.on('exit', sayFarewell);
  try {
    await playInLines(terminal, { seat, preferences, owner: local });
  } finally {
    process.off('exit', sayFarewell);
    sayFarewell();
    process.stdin.destroy();
    await local.close();
  }
}

/** Plays a match on this terminal. */
export async function playHere(match: Match, { preferences, plain, file }: Arrangements): Promise<void> {
  const connection = keyboard(plain);
  const onBotStderr = connection.canDraw ? undefined : terminal.writeError;
  const local = new LocalRoom(match, { botTimeout: preferences.botTimeout, file, onBotStderr });
  await runSession(connection, {
    async screens() {
      const { localTable } = await import('./full-screen.tsx');
      await local.room.saving;
      return localTable(local, preferences);
    },
    lines: () => inLines(local, local.seat(), preferences),
  });
}

/** Hosts from this terminal. A host with no seat only serves the table, in lines. */
export function hostHere(hosted: HostedRoom, { preferences, plain }: Arrangements): Promise<void> {
  const { local, seat, flags } = hosted;
  return runSession(keyboard(plain || seat.own.length === 0), {
    screens: async () => (await import('./full-screen.tsx')).hostedTable(hosted, preferences),
    lines: () => inLines(local, seat, preferences, flags).finally(hosted.close),
  });
}
