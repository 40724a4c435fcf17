import type { Address } from '../../address.ts';
import type { Database } from './database.ts';

export interface ClubSettings {
  readonly name: string;
  readonly invitation: string;
  /** Here too, so that a backup brings back a club that `ssh` still knows. */
  readonly hostKey: string;
  /** Where it last listened: for the next start, and for the lines that the owner's commands print. */
  readonly address: Address;
  /** What it signs its notices with. They are made when a first member asks for those. */
  readonly pushKeys: { readonly publicKey: string; readonly privateKey: string };
}

export function readSettings(database: Database): Partial<ClubSettings> {
  const rows = database.all<{ key: string; value: string }>('SELECT key, value FROM settings');
  return Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)]));
}

/** Writes nothing if nothing has changed, so that a club can start on a full disk. */
export function writeSettings(database: Database, settings: Partial<ClubSettings>): void {
  database.transaction(() => {
    for (const [key, value] of Object.entries(settings)) {
      database.run(
        'INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2',
        key,
        JSON.stringify(value),
      );
    }
  });
}
