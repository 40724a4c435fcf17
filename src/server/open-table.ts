import { LiveSeat } from '../client/seat/live-seat.ts';
import type { LanguageChoice } from '../core/language/languages.ts';
import type { Match } from '../core/match/match.ts';
import type { Level } from '../core/match/seats.ts';
import { guestSeats, localSeats } from '../core/match/seats.ts';
import { rematchOf } from '../core/match/setup.ts';
import { secretSeed } from '../core/tiles/shuffle.ts';
import type { HostedRoom } from '../node/hosted-room.ts';
import { LocalRoom } from '../node/local-room.ts';
import type { SmallFile } from '../node/store/small-file.ts';
import { SeatSource } from '../room/seat-feed.ts';
import { SharedRoom } from '../room/shared-room.ts';
import type { HostRequest, LocalPreferences } from '../terminal/sessions/local-preferences.ts';
import type { WantedAddress } from './address.ts';
import { HostedTable } from './host/hosted-table.ts';
import { invitationsFile, type SavedCodes } from './host/saved-codes.ts';
import { SeatCodes } from './host/seat-codes.ts';
import { invitationAt } from './invitation.ts';
import { couldPassFor } from './look-alikes.ts';
import { Server } from './server.ts';
import { hostKey } from './ssh/host-key.ts';
import { inTerminals } from './terminals/in-terminals.ts';
import { showTable } from './terminals/show-table.tsx';

export interface HostSettings extends HostRequest {
  readonly address: WantedAddress;
  readonly preferences: LocalPreferences;
  /** Who plays for an absent guest. */
  readonly standIn: Level;
  readonly newCodes?: boolean;
  /** The language in which the guests are answered. */
  readonly language: LanguageChoice;
  log(line: string): void;
}

export interface OpenTable extends Omit<HostedRoom, 'flags'> {
  readonly servesBrowsers: boolean;
}

/** Opens a table for guests. It throws a `Failure`, and saves nothing, if it cannot listen. */
export async function host(match: Match, settings: HostSettings): Promise<OpenTable> {
  const { preferences, file, standIn, newCodes, language, log } = settings;
  const before = match.notes.id ? invitationsFile(match.notes.id).read().values : undefined;
  const servesBrowsers = before?.address?.webPort !== undefined || (settings.web ?? !before?.address);
  const server = await Server.listen(settings.address, servesBrowsers, {
    key: await hostKey(),
    before: before?.address,
    language,
    log,
  });
  let wins: readonly number[] | undefined = before?.wins;
  let codesFile: SmallFile<SavedCodes> | undefined;
  const saveCodes = async (): Promise<unknown> =>
    codesFile?.update(() => ({ ...codes.saved, address: server.address, wins: wins && [...wins] }));
  const guests = guestSeats(match.seats);
  const codes: SeatCodes = new SeatCodes(guests, newCodes ? undefined : before, saveCodes);
  const local = new LocalRoom(match, {
    botTimeout: preferences.botTimeout,
    file,
    hidesSeed: true,
    onNewMatch(id) {
      codesFile = invitationsFile(id);
      return saveCodes();
    },
  });
  const { room } = local;
  const shared: SharedRoom = new SharedRoom(room, {
    standIn,
    couldPassFor,
    wins,
    rematch() {
      wins = shared.wins;
      room.rematch(rematchOf(room.match, secretSeed()));
    },
  });
  await room.saving;
  const groupLink = guests.length > 1 ? invitationAt(server.address, codes.groupCode).link : undefined;
  const table = new HostedTable(shared, codes, groupLink);
  const { speed, coach } = preferences;
  server.serve(
    table,
    inTerminals((connection, feed) => showTable(connection, feed, { speed, coach, marks: true })),
  );
  const invitations = [...codes.bySeat].map(([seat, code]) => ({ seat, ...invitationAt(server.address, code) }));
  return {
    local,
    servesBrowsers,
    seat: new LiveSeat(
      new SeatSource(room, localSeats(match.seats), {
        shared,
        groupLink,
        host: { invitations, fingerprint: server.fingerprint },
      }),
    ),
    close() {
      table.close();
      server.close();
    },
  };
}
