import type { LanguageChoice } from '../core/language/languages.ts';
import { english } from '../core/language/message.ts';
import { systemClock } from '../core/util/clock.ts';
import { causeOf, Failure } from '../core/util/errors.ts';
import { printable } from '../core/util/text.ts';
import { pooledSearcher } from '../node/pool.ts';
import { dataFolder } from '../node/store/data-folder.ts';
import { m } from '../room/club.en.ts';
import type { WaysIn } from '../room/ways-in.ts';
import { worded } from '../room/wording.ts';
import type { WantedAddress } from './address.ts';
import { Club } from './club/club.ts';
import { ClubService } from './club/club-service.ts';
import { m as files } from './club/files.en.ts';
import { clubLimits } from './club/limits.ts';
import { Pusher } from './club/push/pusher.ts';
import { clubPath, lockDataFolder, makeClubFile, openClubFile } from './club/store/club-file.ts';
import { clubStore } from './club/store/club-store.ts';
import { readSettings, writeSettings } from './club/store/settings.ts';
import { freshCode } from './codes.ts';
import { invitationAt } from './invitation.ts';
import { Server } from './server.ts';
import { hostKey, hostKeyFrom } from './ssh/host-key.ts';
import { inTerminals } from './terminals/in-terminals.ts';
import { showClub } from './terminals/show-club.tsx';

export interface ClubRequest {
  readonly name?: string;
  readonly address: WantedAddress;
  /** Left out, as it was last time. */
  readonly web?: boolean;
  readonly isOpen: boolean;
  readonly newCodes: boolean;
  /** The owner's. Each member has their own. */
  readonly language: LanguageChoice;
  log(line: string): void;
}

export interface OpenClub {
  readonly name: string;
  /** Whether this is its first start. */
  readonly isNew: boolean;
  readonly invitation: WaysIn;
  readonly fingerprint: string;
  close(): void;
}

/** Every table waits while the club does, so it soon gives up on a locked file, and tries again later. */
const PATIENCE_MS = 250;

/** A club that has not been named has this name in its settings, whatever the language. */
const STORED_USUAL_NAME = english(m.usualName);

/** Opens the club in the data folder, making it if there is none. */
export async function openClub({ isOpen, newCodes, language, log, ...request }: ClubRequest): Promise<OpenClub> {
  const limits = clubLimits();
  if (!lockDataFolder()) throw new Failure(files.alreadyRunning({ folder: printable(dataFolder()) }));
  makeClubFile();
  const store = clubStore(openClubFile());
  store.database.set(`busy_timeout = ${PATIENCE_MS}`);
  const before = readSettings(store.database);
  const key = before.hostKey ? hostKeyFrom(before.hostKey) : await hostKey();
  const web = request.web ?? before.address?.webPort !== undefined;
  const server = await Server.listen(request.address, web, { key, before: before.address, language, log });
  try {
    const { url, listen } = server.address;
    // A club stands on a server of its own, where the name in its links leads to ssh too.
    const address = { ...server.address, sshName: url && !listen ? new URL(url).hostname : undefined };
    const storedName = request.name ?? before.name ?? STORED_USUAL_NAME;
    const name = storedName === STORED_USUAL_NAME ? m.usualName : storedName;
    const invitation = (!newCodes && before.invitation) || freshCode();
    writeSettings(store.database, {
      name: storedName,
      hostKey: key.text,
      address,
      ...(invitation !== before.invitation && { invitation }),
    });
    const waysIn = (code: string): WaysIn => invitationAt(address, code);
    const club = new Club(
      {
        store,
        limits,
        log,
        pusher: new Pusher(store, language.languages, log),
        searcher: pooledSearcher,
        clock: systemClock,
      },
      { name, isOpen, waysIn },
    );
    server.serve(new ClubService(club), inTerminals(showClub));
    const isNew = before.invitation === undefined;
    if (isNew)
      log(`this is a new club, in ${printable(clubPath())}. If you had one, stop this and see: dominoes club restore`);
    return {
      name: worded(language.t, name),
      isNew,
      invitation: waysIn(invitation),
      fingerprint: key.fingerprint,
      close() {
        club.close();
        server.close();
      },
    };
  } catch (error) {
    server.close();
    throw new Failure(files.cannotStart({ path: printable(clubPath()), cause: causeOf(error) }));
  }
}
