import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '../../../core/language/message.ts';
import { freshSeed } from '../../../core/tiles/shuffle.ts';
import { causeOf, errorCode, Failure } from '../../../core/util/errors.ts';
import { m as errors } from '../../../core/util/messages.en.ts';
import { printable } from '../../../core/util/text.ts';
import { dataFolder, makeDataFolder } from '../../../node/store/data-folder.ts';
import { m } from '../files.en.ts';
import { Database, makePrivately } from './database.ts';
import { MIGRATIONS } from './schema.ts';

export const clubPath = (): string => join(dataFolder(), 'club.db');

/** The present moment for a file's name. Such names sort by time. */
export const timeStamp = (): string => new Date().toISOString().replaceAll(':', '');

/** The file at `path` appears only once `write` has completed it. */
export function writeWhole(path: string, write: (draft: string) => void): void {
  const draft = `${path}.${freshSeed()}.partial`;
  try {
    write(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

class Damage extends Failure {}

function damageIn(database: Database): Message | null {
  if (database.schema === 0) return m.holdsNoClub;
  const verdict = database.one<{ integrity_check: string }>('PRAGMA integrity_check(1)')?.integrity_check ?? '';
  return verdict === 'ok' ? null : errors.foreign({ text: printable(verdict.split('\n').at(-1) ?? '') });
}

/** Opens a file that must hold a whole club, of a schema that this version reads. `damaged` is the complaint if it does not. */
export function openChecked(path: string, open: (path: string) => Database, damaged: typeof m.clubDamaged): Database {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Failure(errors.isAFolder);
    if (stats.size === 0) throw new Damage(m.isEmpty);
    const database = open(path);
    const { schema } = database;
    if (schema > MIGRATIONS.length) throw new Failure(m.newerSchema({ schema, latest: MIGRATIONS.length }));
    const damage = damageIn(database);
    if (damage) throw new Damage(damage);
    return database;
  } catch (error) {
    const isDamage = error instanceof Damage || /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '');
    throw new Failure((isDamage ? damaged : m.cannotOpen)({ path: printable(path), cause: causeOf(error) }));
  }
}

/** Opens `club.db`, checks it, and upgrades its schema. */
export function openClubFile(): Database {
  const database = openChecked(clubPath(), (path) => new Database(path), m.clubDamaged);
  try {
    database.migrate();
    database.set('journal_mode = WAL', 'synchronous = FULL');
    return database;
  } catch (error) {
    throw new Failure(m.cannotOpen({ path: printable(clubPath()), cause: causeOf(error) }));
  }
}

/**
 * Makes a new `club.db` with `write`. The old one is kept under the name that is returned, and so is its journal, which
 * would damage the new file.
 */
export function replaceClubFile(write: (draft: string) => void): string | null {
  const [path, kept] = [clubPath(), join(makeDataFolder(), `club-replaced-${timeStamp()}.db`)];
  try {
    writeWhole(path, (draft) => {
      write(draft);
      for (const part of ['', '-wal']) if (existsSync(path + part)) renameSync(path + part, kept + part);
      rmSync(`${path}-shm`, { force: true });
    });
  } catch (error) {
    throw new Failure(m.cannotWrite({ path: printable(path), cause: causeOf(error) }));
  }
  return existsSync(kept) ? kept : null;
}

/** Makes `club.db` if there is none. A crash leaves no empty file, so an empty one is always damage. */
export function makeClubFile(): void {
  if (existsSync(clubPath())) return;
  replaceClubFile((draft) => {
    makePrivately(draft);
    const database = new Database(draft);
    database.migrate();
    database.close();
  });
}

/** Kept from the garbage collector, which would close it. */
const locks: Database[] = [];

/** Keeps any other club off the data folder until this program ends. False if one is running there. */
export function lockDataFolder(): boolean {
  try {
    const path = join(makeDataFolder(), 'club.lock');
    makePrivately(path);
    const lock = new Database(path);
    lock.lock();
    locks.push(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === 'SQLITE_BUSY') return false;
    throw new Failure(m.cannotUseFolder({ path: printable(dataFolder()), cause: causeOf(error) }));
  }
}
