import { english } from '../../../core/language/message.ts';
import { type ChatLine, MOST_KEPT, PHRASES } from '../../../room/chat.ts';
import { worded } from '../../../room/wording.ts';
import type { Database } from './database.ts';

/** A fixed phrase is stored as its English, and is known again by that. */
const STORED_PHRASES = new Map(PHRASES.map((phrase) => [english(phrase), phrase]));

/** What has been said at the tables that are not over. */
export class Messages {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  at(table: number): ChatLine[] {
    const rows = this.database.all<Record<'member' | 'isOnlooker' | 'at', number> & Record<'name' | 'text', string>>(
      `SELECT member, name, is_onlooker AS isOnlooker, text, at FROM messages JOIN members ON members.id = member
        WHERE table_id = ? ORDER BY messages.id`,
      table,
    );
    return rows.map(({ member, name, isOnlooker, text, at }) => ({
      from: { id: member, name, isOnlooker: isOnlooker === 1 },
      text: STORED_PHRASES.get(text) ?? text,
      at,
    }));
  }

  add(table: number, { from, text, at }: ChatLine): void {
    const { database } = this;
    database.transaction(() => {
      const values = [table, from.id, Number(from.isOnlooker === true), worded(english, text), at];
      database.run('INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)', ...values);
      database.run(
        `DELETE FROM messages WHERE id IN
          (SELECT id FROM messages WHERE table_id = ? ORDER BY id DESC LIMIT -1 OFFSET ${MOST_KEPT})`,
        table,
      );
    });
  }
}
