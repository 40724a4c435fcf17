import { USUAL_PORTS, type WantedAddress } from '../server/address.ts';
import { freshCode } from '../server/codes.ts';
import { invitationAt } from '../server/invitation.ts';
import { Server } from '../server/server.ts';
import { hostKey, hostKeyFrom } from '../server/ssh/host-key.ts';
import type { WaysIn } from '../ui/club/lobby.ts';
import { systemClock } from '../util/clock.ts';
import { causeOf, Failure } from '../util/errors.ts';
import { pooledSearcher } from '../workers/pool.ts';
import { Club } from './club.ts';
import { ClubService } from './club-service.ts';
import { clubLimits } from './limits.ts';
import { clubStore } from './store/club-store.ts';
import { Database, lockDataFolder } from './store/database.ts';
import { readSettings, writeSettings } from './store/settings.ts';

export interface ClubRequest {
  readonly name?: string;
  readonly address: WantedAddress;
  readonly web: boolean;
  readonly isOpen: boolean;
  readonly newCodes: boolean;
  log(line: string): void;
}

export interface OpenClub {
  readonly name: string;
  readonly invitation: WaysIn;
  readonly fingerprint: string;
  close(): void;
}

/** Every table waits while the club does, so it soon gives up on a locked file, and tries again later. */
const PATIENCE_MS = 250;

/** Opens the club in the data folder, making it if there is none. */
export async function openClub({
  address: wanted,
  web,
  isOpen,
  newCodes,
  log,
  ...request
}: ClubRequest): Promise<OpenClub> {
  const limits = clubLimits();
  lockDataFolder();
  const store = clubStore(Database.open(PATIENCE_MS));
  const before = readSettings(store.database);
  const key = before.hostKey ? hostKeyFrom(before.hostKey) : await hostKey();
  // A port that was picked freely is picked again if it can be, so that the invitation keeps working.
  const server = await Server.listen(wanted, web, {
    key,
    before: {
      port: (wanted.port === 0 && before.address?.port) || USUAL_PORTS.ssh,
      webPort: (wanted.webPort ?? wanted.port) === 0 ? before.address?.webPort : undefined,
    },
  });
  // A club stands on a server of its own, where the name in its links leads to ssh too.
  const address = {
    ...server.address,
    sshName: wanted.url && !wanted.listen ? new URL(wanted.url).hostname : undefined,
  };
  const name = request.name ?? before.name ?? 'The club';
  const invitation = (!newCodes && before.invitation) || freshCode();
  try {
    writeSettings(store.database, { name, invitation, hostKey: key.text, address });
  } catch (error) {
    server.close();
    throw new Failure(`cannot save the club: ${causeOf(error)}`);
  }
  const waysIn = (code: string): WaysIn => invitationAt(address, code);
  const club = new Club({ store, limits, log, searcher: pooledSearcher, clock: systemClock }, name, waysIn);
  server.serve(new ClubService(club, invitation, isOpen));
  return {
    name,
    invitation: waysIn(invitation),
    fingerprint: key.fingerprint,
    close() {
      club.close();
      server.close();
    },
  };
}
