/**
 * Each takes `club.db` from the schema version that is its index to the next. One that has been released is never
 * changed: add another. Lists and options are JSON, seats count from 0, and times are milliseconds since 1970.
 */
export const MIGRATIONS = [
  `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

  -- A removed member keeps their row, with no name_key and no code.
  CREATE TABLE members (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT UNIQUE, code_hash TEXT UNIQUE,
    joined_at INTEGER NOT NULL, seen_at INTEGER NOT NULL
  );
  CREATE TABLE devices (hash TEXT PRIMARY KEY, member INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE mutes (member INTEGER, muted INTEGER, PRIMARY KEY (member, muted)) WITHOUT ROWID;

  -- A table and its moves are here until its match is over. The match then has its id.
  CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, options TEXT NOT NULL, seed TEXT NOT NULL,
    seats TEXT NOT NULL, turn_ms INTEGER NOT NULL, opener INTEGER NOT NULL, opened_at INTEGER NOT NULL,
    left_ms INTEGER, stand_ins TEXT NOT NULL DEFAULT '[]'
  );
  CREATE TABLE moves (
    table_id INTEGER, position INTEGER, move TEXT NOT NULL, by_stand_in INTEGER NOT NULL,
    PRIMARY KEY (table_id, position)
  ) WITHOUT ROWID;

  -- Matches are numbered in the order that they ended.
  CREATE TABLE matches (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, game TEXT NOT NULL, names TEXT NOT NULL,
    scores TEXT NOT NULL, winners TEXT NOT NULL, ended_at INTEGER NOT NULL
  );
  CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
  CREATE TABLE players (member INTEGER, match INTEGER, seat INTEGER NOT NULL, PRIMARY KEY (member, match)) WITHOUT ROWID;

  CREATE TABLE ratings (
    game TEXT, member INTEGER, mu REAL NOT NULL, sigma REAL NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (game, member)
  ) WITHOUT ROWID;
  CREATE TABLE rivals (
    member INTEGER, rival INTEGER, won INTEGER NOT NULL, drawn INTEGER NOT NULL, lost INTEGER NOT NULL,
    PRIMARY KEY (member, rival)
  ) WITHOUT ROWID;
  `,
  `
  -- sign_outs counts the owner's signing a member out everywhere. at_table is where a reload brings them back to.
  ALTER TABLE members ADD sign_outs INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE members ADD at_table INTEGER;
  ALTER TABLE members ADD language TEXT;

  -- turn and moves let the lobby list a match without playing it through. turn is null until the match has begun.
  -- seen has the number of moves that each seat has been shown.
  ALTER TABLE tables ADD turn INTEGER;
  ALTER TABLE tables ADD moves INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE tables ADD seen TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE tables ADD waiting_since INTEGER;
  ALTER TABLE tables ADD rated INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE tables ADD rematch_of INTEGER;
  UPDATE tables SET moves = (SELECT count(*) FROM moves WHERE table_id = tables.id);
  CREATE TABLE messages (
    id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, member INTEGER NOT NULL, is_onlooker INTEGER NOT NULL,
    text TEXT NOT NULL, at INTEGER NOT NULL
  );
  CREATE INDEX messages_by_table ON messages (table_id);

  -- The browsers that have asked for notices.
  CREATE TABLE subscriptions (
    id INTEGER PRIMARY KEY, member INTEGER NOT NULL, endpoint TEXT NOT NULL UNIQUE, p256dh TEXT NOT NULL, auth TEXT NOT NULL,
    language TEXT NOT NULL
  );
  CREATE INDEX subscriptions_by_member ON subscriptions (member);

  -- Schema 1 rated every match that had members on two sides, and kept neither its clock nor who left it.
  ALTER TABLE matches ADD left_seats TEXT NOT NULL DEFAULT '[]';
  ALTER TABLE matches ADD rated INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE matches ADD drawn INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE matches ADD turn_ms INTEGER NOT NULL DEFAULT 45000;
  UPDATE matches SET drawn = json_array_length(winners) = json_array_length(names);
  UPDATE matches SET rated = 1 WHERE number IN (
    SELECT match FROM players JOIN matches ON number = match JOIN records USING (id) GROUP BY match
    HAVING count(DISTINCT iif(game IN ('partner', 'texas-42') OR record ->> '$.options.teams', seat % 2, seat)) > 1
  );
  `,
];
