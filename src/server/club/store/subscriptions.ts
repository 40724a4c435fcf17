import type { Subscription } from '../../../room/lobby-messages.ts';
import type { Database } from './database.ts';

/** Beyond this many, a member's oldest is forgotten. */
const MOST_OF_A_MEMBER = 5;

/** The browsers that have asked for notices. */
export class Subscriptions {
  constructor(private readonly database: Database) {}

  /** Each in the language that the member has chosen, or else in that of the page that asked. */
  of(member: number): Subscription[] {
    return this.database.all(
      `SELECT endpoint, p256dh, auth, coalesce(members.language, subscriptions.language) AS language
       FROM subscriptions JOIN members ON members.id = member WHERE member = ?`,
      member,
    );
  }

  add(member: number, { endpoint, p256dh, auth, language }: Subscription): void {
    const { database } = this;
    database.transaction(() => {
      database.run(
        'INSERT OR REPLACE INTO subscriptions VALUES (NULL, ?, ?, ?, ?, ?)',
        member,
        endpoint,
        p256dh,
        auth,
        language,
      );
      database.run(
        `DELETE FROM subscriptions WHERE member = ?1 AND id NOT IN
         (SELECT id FROM subscriptions WHERE member = ?1 ORDER BY id DESC LIMIT ?2)`,
        member,
        MOST_OF_A_MEMBER,
      );
    });
  }

  remove(member: number, endpoint: string): void {
    this.database.run('DELETE FROM subscriptions WHERE member = ? AND endpoint = ?', member, endpoint);
  }
}
