import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, Failure, quietly } from '../../../core/util/errors.ts';
import { printable } from '../../../core/util/text.ts';
import { dataFolder } from '../../../node/store/data-folder.ts';
import { OWNER_ONLY } from '../../../node/store/replace-file.ts';
import { m } from '../files.en.ts';
import { lockDataFolder, openChecked, replaceClubFile, timeStamp, writeWhole } from './club-file.ts';
import { Database } from './database.ts';
import { readSettings } from './settings.ts';

const BACKUPS_KEPT = 14;
const DATED = /^club-\d{4}-\d\d-\d\dT[\d.]+Z\.db$/;

/** When the first member joined. No member's row is ever deleted, so this tells clubs apart under every schema. */
const foundingOf = (database: Database): number | undefined =>
  database.one<{ at: number }>('SELECT joined_at AS at FROM members ORDER BY id LIMIT 1')?.at;

/** A file with a journal beside it is a club in use, and no backup. One from before the first member is known by its host key. */
function isBackupOf(club: Database, path: string): boolean {
  if (!statSync(path).isFile() || existsSync(`${path}-wal`)) return false;
  const other = quietly(() => Database.readOnly(path));
  const isSame = quietly(() => {
    if (!other || other.schema === 0) return false;
    const founding = foundingOf(other);
    return founding === undefined
      ? readSettings(other).hostKey === readSettings(club).hostKey
      : founding === foundingOf(club);
  });
  other?.close();
  return isSame === true;
}

function intoFile(club: Database, path: string): string {
  if (existsSync(path) && !isBackupOf(club, realpathSync(path)))
    throw new Failure(m.wouldOverwrite({ path: printable(path) }));
  writeWhole(path, (draft) => club.copyTo(draft));
  return path;
}

/** Only this club's backups are cleared away, so a club that has started anew cannot push out the old one's. */
function intoFolder(club: Database, folder: string): string {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
  const earlier = readdirSync(folder)
    .filter((name) => DATED.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => isBackupOf(club, path));
  const path = intoFile(club, join(folder, `club-${timeStamp()}.db`));
  for (const old of earlier.slice(0, 1 - BACKUPS_KEPT)) rmSync(old);
  return path;
}

/** Returns the file that it wrote. */
export function backUp(club: Database, path: string): string {
  try {
    const isFolder = /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? intoFolder(club, path) : intoFile(club, path);
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(m.cannotWrite({ path: printable(path), cause: causeOf(error) }));
  }
}

/** Returns where the file that it replaced is kept, if there was one. */
export function restore(path: string): string | null {
  if (!lockDataFolder()) throw new Failure(m.stopItFirst({ folder: printable(dataFolder()) }));
  const backup = openChecked(path, Database.readOnly, m.backupDamaged);
  if (quietly(() => readSettings(backup).invitation) === undefined)
    throw new Failure(m.notABackup({ path: printable(path) }));
  return replaceClubFile((draft) => backup.copyTo(draft));
}
