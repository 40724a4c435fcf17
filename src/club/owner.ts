import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { USUAL_PORTS } from '../server/address.ts';
import { invitationAt } from '../server/invitation.ts';
import { dataFolder } from '../store/data-folder.ts';
import type { WaysIn } from '../ui/club/lobby.ts';
import { Failure } from '../util/errors.ts';
import { printable } from '../util/text.ts';
import { Database, databasePath } from './store/database.ts';
import { type Member, Members } from './store/members.ts';
import { readSettings } from './store/settings.ts';

const PATIENCE_MS = 5000;
const SQLITE_HEADER = 'SQLite format 3';

function isDatabase(path: string): boolean {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(SQLITE_HEADER.length)];
  readSync(file, start);
  closeSync(file);
  return String(start) === SQLITE_HEADER;
}

/** What the owner can do from a shell, whether or not the club is running. */
export class Owner {
  private readonly database: Database;
  private readonly store: Members;

  constructor() {
    if (!existsSync(databasePath()))
      throw new Failure(`there is no club in ${printable(dataFolder())}. Start one with: dominoes club`);
    this.database = Database.open(PATIENCE_MS);
    this.store = new Members(this.database);
  }

  members(): Member[] {
    return this.store.all();
  }

  /** Returns the name as the member spelt it. */
  remove(typed: string): string {
    const { id, name } = this.store.named(typed);
    this.store.remove(id);
    return name;
  }

  link(typed: string): WaysIn {
    const { address = { port: USUAL_PORTS.ssh } } = readSettings(this.database);
    return invitationAt(address, this.store.newCode(this.store.named(typed).id));
  }

  /** It may replace an earlier backup, or an empty file, and nothing else. */
  backUp(path: string): void {
    if (existsSync(path)) {
      const stats = statSync(path);
      if (
        realpathSync(path) === realpathSync(databasePath()) ||
        !stats.isFile() ||
        (stats.size > 0 && !isDatabase(path))
      )
        throw new Failure(`${printable(path)} is there already, and is not an earlier backup. Name another file.`);
    }
    this.database.backUp(path);
  }
}
