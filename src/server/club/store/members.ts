import type { LanguageId } from '../../../core/language/languages.ts';
import { asName, bareName, isReserved, LONGEST_NAME } from '../../../core/match/player-names.ts';
import { LEVELS } from '../../../core/match/seats.ts';
import { Failure } from '../../../core/util/errors.ts';
import { quoted } from '../../../core/util/text.ts';
import { m } from '../../../room/club.en.ts';
import { freshCode, sha256 } from '../../codes.ts';
import type { Credentials } from '../../credentials.ts';
import { nameKey } from '../../look-alikes.ts';
import type { Database } from './database.ts';

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly joinedAt: number;
  readonly seenAt: number;
  /** How often the owner has signed them out everywhere. */
  readonly signOuts: number;
  /** The table that they were at when they last left the club. */
  readonly atTable: number | null;
  /** Null until they have chosen one. */
  readonly language: LanguageId | null;
}

const MEMBERS = `SELECT id, name, joined_at AS joinedAt, seen_at AS seenAt, sign_outs AS signOuts, at_table AS atTable,
  language FROM members WHERE name_key NOT NULL`;

/** How the lobby shows a seat that no member has, in each language. */
const SEAT_WORDS = [
  ...['open', ...LEVELS.flatMap((level) => [level, `${level} bot`])],
  ...['libre', 'bot al azar', 'bot fácil', 'bot medio', 'bot difícil'],
];

/** Stands for a device that came by one personal code, as against the same device with any other. */
const withItsCode = (device: string, code: string): string => sha256(`${device} ${code}`);

const passesForASeat = (name: string): boolean =>
  /^bot\d+$/.test(bareName(name)) || SEAT_WORDS.some((word) => nameKey(word) === nameKey(name));

/** Who belongs to the club, and how each is known again. Codes and devices are kept only as hashes. */
export class Members {
  constructor(private readonly database: Database) {}

  /** The last seen first. */
  all(): Member[] {
    return this.database.all(`${MEMBERS} ORDER BY seen_at DESC`);
  }

  /** The name of anyone who has ever been a member. */
  nameOf(id: number): string {
    return this.database.one<Member>('SELECT name FROM members WHERE id = ?', id)?.name ?? '';
  }

  withId(id: number): Member | undefined {
    return this.database.one(`${MEMBERS} AND id = ?`, id);
  }

  get count(): number {
    return this.database.one<{ count: number }>('SELECT count(name_key) AS count FROM members')?.count ?? 0;
  }

  named(name: string): Member {
    const member = this.withKey(name);
    if (member) return member;
    throw new Failure(m.noSuchMember({ typed: quoted(name) }));
  }

  withCode(code: string): Member | undefined {
    return this.database.one(`${MEMBERS} AND code_hash = ?`, sha256(code));
  }

  withDevice(device: string | undefined): Member | undefined {
    return this.database.one(`${MEMBERS} AND id = (SELECT member FROM devices WHERE hash = ?)`, device ?? '');
  }

  /** A personal code wins over the device that it is used on, and still does there once it has been replaced. */
  behind({ code, device = '', oldDevice }: Credentials): Member | undefined {
    return (
      this.withCode(code) ??
      this.withDevice(withItsCode(device, code)) ??
      this.withDevice(device) ??
      this.withDevice(oldDevice)
    );
  }

  /** A device that is another member's stays theirs, but for when it brings this same code. */
  remember(id: number, { code, device }: Credentials): void {
    if (!device) return;
    const owner = this.withDevice(device)?.id;
    if (owner !== id)
      this.database.run('INSERT OR REPLACE INTO devices VALUES (?, ?)', owner ? withItsCode(device, code) : device, id);
  }

  add(typed: string, device: string | undefined, now: number): number {
    const { database } = this;
    return database.transaction(() => {
      const name = this.freeName(typed);
      const { id } = database.run(
        'INSERT INTO members (name, name_key, joined_at, seen_at) VALUES (?1, ?2, ?3, ?3)',
        name,
        nameKey(name),
        now,
      );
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
      this.signOut(id);
      database.run('UPDATE members SET name_key = NULL WHERE id = ?', id);
    });
  }

  /** Forgets the member's code, keys and browsers, which get no more notices either. */
  signOut(id: number): void {
    this.database.run('UPDATE members SET code_hash = NULL, sign_outs = sign_outs + 1 WHERE id = ?', id);
    this.database.run('DELETE FROM devices WHERE member = ?', id);
    this.database.run('DELETE FROM subscriptions WHERE member = ?', id);
  }

  /** Replaces the member's earlier code. */
  newCode(id: number): string {
    const code = freshCode();
    this.database.run('UPDATE members SET code_hash = ? WHERE id = ? AND name_key NOT NULL', sha256(code), id);
    return code;
  }

  noteSeen(id: number, now: number): void {
    this.database.run('UPDATE members SET seen_at = ? WHERE id = ?', now, id);
  }

  noteTable(id: number, table: number | null): void {
    this.database.run('UPDATE members SET at_table = ?2 WHERE id = ?1 AND at_table IS NOT ?2', id, table);
  }

  noteLanguage(id: number, language: LanguageId): void {
    this.database.run('UPDATE members SET language = ? WHERE id = ?', language, id);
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
    if (name === null || !/[\p{L}\p{N}]/u.test(name) || isReserved(name, nameKey) || passesForASeat(name))
      throw new Failure(m.unfitName);
    if ([...typed.normalize('NFC').trim()].length > LONGEST_NAME)
      throw new Failure(m.nameTooLong({ most: LONGEST_NAME }));
    const holder = this.withKey(name);
    if (holder && holder.id !== owner) throw new Failure(m.nameTaken({ name: holder.name }));
    return name;
  }
}
