import { appendFileSync, existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Sqlite from 'libsql';
import { quietly } from '../../../core/util/errors.ts';
import { OWNER_ONLY } from '../../../node/store/replace-file.ts';
import { MIGRATIONS } from './schema.ts';

type Value = string | number | null;

/** How long a write waits for another program's, unless it is told otherwise. */
const PATIENCE_MS = 5000;

/** SQLite would make the file readable by everyone, and gives its journal the same mode. */
export const makePrivately = (path: string): void => appendFileSync(path, '', { mode: OWNER_ONLY.file });

/** An SQLite file. Every value reaches it as a bound parameter, and never as part of a statement. */
export class Database {
  /** Counts this connection's writes. */
  writes = 0;
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly sqlite: Sqlite.Database;

  constructor(path: string) {
    this.sqlite = new Sqlite(path);
    this.set(`busy_timeout = ${PATIENCE_MS}`);
  }

  /** Looks into a file without changing it, or leaving a journal beside it. */
  static readOnly(path: string): Database {
    return new Database(`${pathToFileURL(path)}?${existsSync(`${path}-wal`) ? 'mode=ro' : 'immutable=1'}`);
  }

  /** 0 for a file that holds no club. */
  get schema(): number {
    return this.one<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  }

  /** Changes whenever another program has written. */
  get outsideWrites(): number {
    return this.one<{ data_version: number }>('PRAGMA data_version')?.data_version ?? 0;
  }

  set(...pragmas: string[]): void {
    for (const pragma of pragmas) this.sqlite.exec(`PRAGMA ${pragma}`);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.using(sql, (statement) => statement.all(values) as Row[]);
  }

  one<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  run(sql: string, ...values: Value[]): { readonly changes: number; readonly id: number } {
    const { changes, lastInsertRowid } = this.using(sql, (statement) => statement.run(values));
    this.writes++;
    return { changes, id: Number(lastInsertRowid) };
  }

  /** All that `work` writes is on the disk when this returns, or none of it is. Inside another, it is part of that one. */
  transaction<T>(work: () => T): T {
    if (this.sqlite.inTransaction) return work();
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

  /** Takes a lock that the system lets go of however this program ends, so that none is ever left behind. */
  lock(): void {
    this.set('busy_timeout = 300', 'journal_mode = OFF');
    this.sqlite.exec('BEGIN EXCLUSIVE');
  }

  migrate(): void {
    if (this.schema === MIGRATIONS.length) return;
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(this.schema)) this.sqlite.exec(migration);
      this.set(`user_version = ${MIGRATIONS.length}`);
    });
  }

  /** A whole copy as of one moment, in a file that must be new. */
  copyTo(path: string): void {
    makePrivately(path);
    this.run('VACUUM INTO ?', path);
  }

  /** Moves everything into the one file, and empties the journal. False if that must be tried again. */
  checkpoint(): boolean {
    return quietly(() => this.one<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) === 0;
  }

  close(): void {
    this.sqlite.close();
  }

  /** A statement that has failed is prepared afresh, since the driver may have left it half run. */
  private using<T>(sql: string, use: (statement: Sqlite.Statement) => T): T {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.delete(sql);
    const result = use(statement);
    this.statements.set(sql, statement);
    return result;
  }
}
