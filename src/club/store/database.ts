import { appendFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { dataFolder, makeDataFolder } from '../../store/data-folder.ts';
import { OWNER_ONLY } from '../../store/replace-file.ts';
import { causeOf, errorCode, Failure, quietly } from '../../util/errors.ts';
import { printable } from '../../util/text.ts';
import { MIGRATIONS } from './schema.ts';

type Value = string | number | null;

export const databasePath = (): string => join(dataFolder(), 'club.db');

/** SQLite would make the file readable by everyone, and gives its journal the same mode. */
function openPrivately(path: string): Sqlite.Database {
  if (!existsSync(path)) appendFileSync(path, '', { mode: OWNER_ONLY.file });
  return new Sqlite(path);
}

/** `club.db`. Every value reaches it as a bound parameter, and never as part of a statement. */
export class Database {
  private readonly statements = new Map<string, Sqlite.Statement>();

  private constructor(private readonly sqlite: Sqlite.Database) {}

  /** Makes or upgrades the file. `patienceMs` is how long a write waits for another program's. */
  static open(patienceMs: number): Database {
    try {
      makeDataFolder();
      const database = new Database(openPrivately(databasePath()));
      database.sqlite.exec('PRAGMA busy_timeout = 5000');
      database.migrate();
      database.sqlite.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA busy_timeout = ${patienceMs}`);
      return database;
    } catch (error) {
      throw new Failure(`cannot open ${printable(databasePath())}: ${causeOf(error)}`);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.using(sql, (statement) => statement.all(values) as Row[]);
  }

  one<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  run(sql: string, ...values: Value[]): { readonly changes: number; readonly id: number } {
    const { changes, lastInsertRowid } = this.using(sql, (statement) => statement.run(values));
    return { changes, id: Number(lastInsertRowid) };
  }

  /** All that `work` writes is on the disk when this returns, or none of it is. */
  transaction<T>(work: () => T): T {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.sqlite.exec('COMMIT');
      return result;
    } catch (error) {
      // A full disk has rolled it back already.
      quietly(() => this.sqlite.exec('ROLLBACK'));
      throw error;
    }
  }

  /** Changes whenever another program has written. */
  get outsideWrites(): number {
    return this.one<{ data_version: number }>('PRAGMA data_version')?.data_version ?? 0;
  }

  /** A whole copy as of one moment. The file appears only once it is complete. */
  backUp(path: string): void {
    const draft = `${path}.partial`;
    try {
      rmSync(draft, { force: true });
      appendFileSync(draft, '', { mode: OWNER_ONLY.file });
      this.run('VACUUM INTO ?', draft);
      renameSync(draft, path);
    } catch (error) {
      quietly(() => rmSync(draft));
      throw new Failure(`cannot write ${printable(path)}: ${causeOf(error)}`);
    }
  }

  /** Leaves everything in the one file, with an empty journal. */
  checkpoint(): void {
    quietly(() => this.sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  /** A statement that has failed is prepared afresh, since the driver may have left it half run. */
  private using<T>(sql: string, use: (statement: Sqlite.Statement) => T): T {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.delete(sql);
    const result = use(statement);
    this.statements.set(sql, statement);
    return result;
  }

  private migrate(): void {
    const version = (): number => this.one<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
    if (version() > MIGRATIONS.length)
      throw new Error(
        `it has schema ${version()}, and this version reads up to ${MIGRATIONS.length}; upgrade dominoes`,
      );
    if (version() === MIGRATIONS.length) return;
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version())) this.sqlite.exec(migration);
      this.sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }
}

/** Kept from the garbage collector, which would close it. */
const locks: Sqlite.Database[] = [];

/** Refuses a second club. The system lets go of SQLite's lock however this program ends, so none is ever left behind. */
export function lockDataFolder(): void {
  try {
    const lock = openPrivately(join(makeDataFolder(), 'club.lock'));
    lock.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    locks.push(lock);
  } catch (error) {
    const folder = printable(dataFolder());
    throw new Failure(
      errorCode(error) === 'SQLITE_BUSY'
        ? `a club is already running on ${folder}. Stop it, or give this one another folder with DOMINOES_HOME.`
        : `cannot use the data folder ${folder}: ${causeOf(error)}`,
    );
  }
}
