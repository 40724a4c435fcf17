import { existsSync } from 'node:fs';
import { causeOf, Failure } from '../../core/util/errors.ts';
import { printable } from '../../core/util/text.ts';
import { dataFolder } from '../../node/store/data-folder.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import { USUAL_PORTS } from '../address.ts';
import { freshCode } from '../codes.ts';
import { invitationAt } from '../invitation.ts';
import { m } from './files.en.ts';
import { backUp } from './store/backups.ts';
import { clubPath, lockDataFolder, openClubFile } from './store/club-file.ts';
import type { Database } from './store/database.ts';
import { type Member, Members } from './store/members.ts';
import { readSettings, writeSettings } from './store/settings.ts';

/** What the owner can do from a shell, whether or not the club is running. */
export class Owner {
  private readonly database: Database;
  private readonly store: Members;

  constructor() {
    if (!existsSync(clubPath())) throw new Failure(m.noClub({ folder: printable(dataFolder()) }));
    this.database = openClubFile();
    // Two programs that checkpoint at once can damage the journal, so that is left to a club that is running.
    this.database.set('wal_autocheckpoint = 0');
    this.store = new Members(this.database);
  }

  members(): Member[] {
    return this.store.all();
  }

  invitation(): WaysIn {
    const { invitation } = readSettings(this.database);
    if (invitation === undefined) throw new Failure(m.neverOpen);
    return this.waysIn(invitation);
  }

  /** The invitation changes too, since the member has it. Returns the name as they spelt it. */
  remove(typed: string): string {
    const { id, name } = this.store.named(typed);
    this.change(() => {
      this.store.remove(id);
      writeSettings(this.database, { invitation: freshCode() });
    });
    return name;
  }

  link(typed: string): WaysIn {
    const { id } = this.store.named(typed);
    return this.change(() => {
      this.store.signOut(id);
      return this.waysIn(this.store.newCode(id));
    });
  }

  /** Returns the file that it wrote. */
  backUp(path: string): string {
    return backUp(this.database, path);
  }

  private waysIn(code: string): WaysIn {
    return invitationAt(readSettings(this.database).address ?? { port: USUAL_PORTS.ssh }, code);
  }

  private change<T>(work: () => T): T {
    try {
      const result = this.database.transaction(work);
      if (lockDataFolder()) this.database.checkpoint();
      return result;
    } catch (error) {
      throw new Failure(m.cannotSave({ cause: causeOf(error) }));
    }
  }
}
