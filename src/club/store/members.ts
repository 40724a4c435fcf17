import { asName, bareName, isReserved, LONGEST_NAME } from '../../match/player-names.ts';
import { LEVELS } from '../../match/seats.ts';
import { freshCode, sha256 } from '../../server/codes.ts';
import { nameKey } from '../../server/look-alikes.ts';
import type { Credentials } from '../../ui/sessions/connection.ts';
import { Failure } from '../../util/errors.ts';
import { quoted } from '../../util/text.ts';
import type { Database } from './database.ts';

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly joinedAt: number;
  readonly seenAt: number;
}

const MEMBERS = 'SELECT id, name, joined_at AS joinedAt, seen_at AS seenAt FROM members WHERE name_key NOT NULL';

const passesForABot = (name: string): boolean =>
  /^bot\d+$/.test(bareName(name)) ||
  LEVELS.flatMap((level) => [level, `${level} bot`]).some((word) => nameKey(word) === nameKey(name));

/** Who belongs to the club, and how each is known again. Codes and devices are kept only as hashes. */
export class Members {
  constructor(private readonly database: Database) {}

  /** The last seen first. */
  all(): Member[] {
    return this.database.all(`${MEMBERS} ORDER BY seen_at DESC`);
  }

  /** Of everyone who has ever been a member. */
  nameOf(id: number): string {
    return this.database.one<Member>('SELECT name FROM members WHERE id = ?', id)?.name ?? '';
  }

  has(id: number): boolean {
    return this.database.one(`${MEMBERS} AND id = ?`, id) !== undefined;
  }

  named(name: string): Member {
    const member = this.withKey(name);
    if (member) return member;
    throw new Failure(`the club has no member called ${quoted(name)}.`);
  }

  withCode(code: string): Member | undefined {
    return this.database.one(`${MEMBERS} AND code_hash = ?`, sha256(code));
  }

  /** A personal code wins over the device that it is used on. */
  behind({ code, device = '' }: Credentials): Member | undefined {
    return (
      this.withCode(code) ??
      this.database.one(`${MEMBERS} AND id = (SELECT member FROM devices WHERE hash = ?)`, device)
    );
  }

  add(typed: string, device: string | undefined, now: number): number {
    const { database } = this;
    return database.transaction(() => {
      const name = this.freeName(typed);
      const { id } = database.run('INSERT INTO members VALUES (NULL, ?, ?, NULL, ?, ?)', name, nameKey(name), now, now);
      if (device) database.run('INSERT OR REPLACE INTO devices VALUES (?, ?)', device, id);
      return id;
    });
  }

  rename(id: number, typed: string): void {
    const name = this.freeName(typed, id);
    this.database.run(
      'UPDATE members SET name = ?, name_key = ? WHERE id = ? AND name_key NOT NULL',
      name,
      nameKey(name),
      id,
    );
  }

  /** Their matches stay in the others' histories. */
  remove(id: number): void {
    const { database } = this;
    database.transaction(() => {
      database.run('UPDATE members SET name_key = NULL, code_hash = NULL WHERE id = ?', id);
      database.run('DELETE FROM devices WHERE member = ?', id);
    });
  }

  /** Replaces the member's earlier one. */
  newCode(id: number): string {
    const code = freshCode();
    this.database.run('UPDATE members SET code_hash = ? WHERE id = ? AND name_key NOT NULL', sha256(code), id);
    return code;
  }

  /** Whether they have a key, a browser or a code to come back with. */
  canReturn(id: number): boolean {
    const known = 'code_hash NOT NULL OR EXISTS (SELECT 1 FROM devices WHERE member = ?1)';
    return this.database.one(`${MEMBERS} AND id = ?1 AND (${known})`, id) !== undefined;
  }

  noteSeen(id: number, now: number): void {
    this.database.run('UPDATE members SET seen_at = ? WHERE id = ?', now, id);
  }

  mutedBy(id: number): Set<number> {
    const rows = this.database.all<{ muted: number }>('SELECT muted FROM mutes WHERE member = ?', id);
    return new Set(rows.map(({ muted }) => muted));
  }

  setMuted(id: number, other: number, isMuted: boolean): void {
    const sql = isMuted
      ? 'INSERT OR IGNORE INTO mutes VALUES (?, ?)'
      : 'DELETE FROM mutes WHERE member = ? AND muted = ?';
    this.database.run(sql, id, other);
  }

  private withKey(name: string): Member | undefined {
    return this.database.one(`${MEMBERS} AND name_key = ?`, nameKey(asName(name) ?? ''));
  }

  private freeName(typed: string, owner?: number): string {
    const name = asName(typed);
    if (name === null || !/[\p{L}\p{N}]/u.test(name) || isReserved(name, nameKey) || passesForABot(name))
      throw new Failure('a name needs a letter, and must not pass for a bot or for "You".');
    if ([...typed.normalize('NFC').trim()].length > LONGEST_NAME)
      throw new Failure(`a name has at most ${LONGEST_NAME} characters.`);
    const holder = this.withKey(name);
    if (holder && holder.id !== owner)
      throw new Failure(
        `that name is taken by ${holder.name}. If that is you, use your personal link, or ask the owner for one.`,
      );
    return name;
  }
}
