import type { Preferences } from '../../client/play/preferences.ts';
import type { LiveSeat } from '../../room/live-seat.ts';
import type { SharedRoom } from '../../room/shared-room.ts';
import { playInLines } from '../../terminal/line-mode/line-mode.ts';
import type { Session } from '../../terminal/sessions/connection.ts';
import { Guest } from '../../terminal/sessions/Guest.tsx';
import { lookBackIn } from '../../terminal/sessions/look-back.tsx';

/** One guest's stay in their seat. `arrive` marks them as present. */
export function guestSession(
  shared: SharedRoom,
  seat: LiveSeat,
  preferences: Preferences,
  arrive: () => void,
): Session {
  return {
    screens: () => (
      <Guest seat={seat} preferences={preferences} lookBack={lookBackIn(shared.room, seat.own)} onReady={arrive} />
    ),
    lines(terminal, signal) {
      arrive();
      return playInLines(terminal, { seat, preferences }, signal);
    },
  };
}
