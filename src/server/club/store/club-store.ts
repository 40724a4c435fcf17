import type { Database } from './database.ts';
import { Members } from './members.ts';
import { Messages } from './messages.ts';
import { Results } from './results.ts';
import { Subscriptions } from './subscriptions.ts';
import { StoredTables } from './tables.ts';

/** All that a club keeps. */
export interface ClubStore {
  readonly database: Database;
  readonly members: Members;
  readonly tables: StoredTables;
  readonly messages: Messages;
  readonly results: Results;
  readonly subscriptions: Subscriptions;
}

export const clubStore = (database: Database): ClubStore => ({
  database,
  members: new Members(database),
  tables: new StoredTables(database),
  messages: new Messages(database),
  results: new Results(database),
  subscriptions: new Subscriptions(database),
});
