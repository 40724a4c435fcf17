import type { Preferences } from '../../client/play/preferences.ts';
import { LiveSeat } from '../../client/seat/live-seat.ts';
import { m } from '../../room/connection.en.ts';
import type { SeatFeed } from '../../room/seat-messages.ts';
import { playInLines } from '../../terminal/line-mode/line-mode.ts';
import { runSession } from '../../terminal/sessions/connection.ts';
import { guestFarewell } from '../../terminal/sessions/farewell.ts';
import { Guest } from '../../terminal/sessions/Guest.tsx';
import { lookBackAt } from '../../terminal/sessions/look-back.tsx';
import type { RemoteConnection } from './remote-connection.ts';

/** A guest's terminal, as one client of their seat. */
export function showTable(connection: RemoteConnection, feed: SeatFeed, preferences: Preferences): Promise<void> {
  const seat = new LiveSeat(feed);
  connection.lastWords = () => ({
    lines: guestFarewell(seat, connection.terminal),
    why: seat.publicView.over ? undefined : m.seatWaits,
  });
  return runSession(connection, {
    screens: () => <Guest seat={seat} preferences={preferences} lookBack={lookBackAt(() => seat.record(), seat.own)} />,
    lines(terminal, signal) {
      seat.multiplayer?.arrive();
      return playInLines(terminal, { seat, preferences }, signal);
    },
  });
}
