import { networkInterfaces } from 'node:os';
import type { Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Level } from '../match/seats.ts';
import { guestSeats } from '../match/seats.ts';
import type { HostedRoom } from '../room/hosted-room.ts';
import { Lobby } from '../room/lobby.ts';
import { Room } from '../room/room.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { quietly } from '../util/errors.ts';
import { printable } from '../util/text.ts';
import { Codes } from './codes.ts';
import type { Address } from './gate.ts';
import { Gate } from './gate.ts';
import { hostKey } from './host-key.ts';
import type { Limits } from './limits.ts';
import { LIMITS } from './limits.ts';
import type { Arrival } from './sign-in.ts';
import { signIn } from './sign-in.ts';
import { Visit } from './visit.tsx';

export interface HostSettings extends Address {
  readonly preferences: Preferences;
  readonly file?: string;
  /** Who plays for an absent guest. */
  readonly standIn: Level;
  readonly limits?: Limits;
}

const GRACE_MS = 1000;

/** The address that a friend on the same network would use. */
function addressToSend(listen: string | undefined): string {
  if (listen && !['0.0.0.0', '::'].includes(listen)) return listen;
  const interfaces = Object.values(quietly(networkInterfaces) ?? {}).flat();
  return interfaces.find((each) => each?.family === 'IPv4' && !each.internal)?.address ?? '127.0.0.1';
}

/** Opens a table for guests. It throws a `Failure`, and saves nothing, if it cannot listen. */
export async function host(match: Match, settings: HostSettings): Promise<HostedRoom> {
  const { preferences, file, standIn, limits = LIMITS } = settings;
  const key = hostKey();
  const gate = new Gate(limits);
  await gate.open(settings);

  const room = new Room(match, { botTimeout: preferences.botTimeout, file, fairPlay: true });
  const lobby = new Lobby(room, standIn);
  const codes = new Codes(guestSeats(match.seats), limits);
  const visits = new Map<Seat, Visit>();

  function onArrival(arrival: Arrival): void {
    const { seat } = arrival;
    const older = visits.get(seat);
    const visit: Visit = new Visit(arrival, lobby, limits, () => {
      if (visits.get(seat) !== visit) return;
      visits.delete(seat);
      lobby.leave(seat);
    });
    gate.seated(arrival.socket);
    visits.set(seat, visit);
    older?.end(0, 'Your seat was taken over by a newer connection with the same code.');
    visit.start({ ...preferences, coach: preferences.coach ?? false });
  }

  gate.onSocket = (socket) => signIn(socket, { key, codes, onArrival });
  const invitations = [...codes.bySeat].map(([seat, code]) => ({
    seat,
    command: `ssh -p ${gate.port} ${code}@${printable(addressToSend(settings.listen))}`,
  }));

  return {
    room,
    seat: lobby.hostSeat({ invitations, fingerprint: key.fingerprint }),
    close() {
      const { over } = room.match;
      const present = [...visits.values()];
      visits.clear();
      for (const visit of present) {
        visit.end(
          over ? 0 : 1,
          over
            ? 'The host has left.'
            : 'The host has left. The match is saved, and they can send you a new line to go on with it.',
        );
      }
      gate.close(GRACE_MS);
    },
  };
}
