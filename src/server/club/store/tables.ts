import type { Seat } from '../../../core/game/game.ts';
import type { Options } from '../../../core/game/options.ts';
import type { Level } from '../../../core/match/seats.ts';
import type { Database } from './database.ts';

/**
 * Who a seat is for. An `open` one is for any member, and a `kept` one for a member who has not yet sat down. A bot
 * plays one whose member has `resigned`, or was removed.
 */
export type Holder =
  | { readonly kind: 'member' | 'kept' | 'resigned'; readonly member: number }
  | { readonly kind: 'bot'; readonly level: Level }
  | { readonly kind: 'open' };

export interface TableSetup {
  readonly game: string;
  readonly options: Options;
  readonly seats: readonly Holder[];
  readonly turnMs: number;
  readonly opener: number;
  /** The match whose players it was opened for. */
  readonly rematchOf?: number | null;
}

/** What is settled when a table opens. */
export interface Opening {
  readonly seed: string;
  readonly openedAt: number;
  /** Bots that fill it later may make a rated table unrated, but never the other way round. */
  readonly rated: boolean;
}

/** How a table's match stands. */
export interface Progress {
  /** Null until the match has begun. */
  readonly turn: Seat | null;
  readonly moves: number;
  /** Null for the whole time. */
  readonly leftMs: number | null;
  /** The seats that a bot plays until their members return. */
  readonly standIns: readonly Seat[];
  /** By seat: how many moves its member had been shown when they last left. */
  readonly seen: readonly number[];
  /** Null unless it waits for its members. */
  readonly waitingSince: number | null;
}

export interface StoredMove {
  readonly move: string;
  readonly byStandIn: number;
}

export interface StoredTable extends TableSetup, Opening, Progress {
  readonly id: number;
}

const TABLES = `SELECT id, game, options, seed, seats, turn_ms AS turnMs, opener, opened_at AS openedAt, rated,
  rematch_of AS rematchOf, turn, moves, left_ms AS leftMs, stand_ins AS standIns, seen, waiting_since AS waitingSince
  FROM tables`;

type Lists = 'options' | 'seats' | 'standIns' | 'seen';
type Row = Omit<StoredTable, Lists> & Record<Lists, string>;

/** The tables that are not over. A table's deals follow from its seed, so only its moves are added as it goes on. */
export class StoredTables {
  constructor(private readonly database: Database) {}

  ids(): number[] {
    return this.database.all<{ id: number }>('SELECT id FROM tables').map(({ id }) => id);
  }

  read(id: number): StoredTable {
    const row = this.database.one<Row>(`${TABLES} WHERE id = ?`, id) as Row;
    const [options, seats, standIns, seen] = [row.options, row.seats, row.standIns, row.seen].map((text) =>
      JSON.parse(text),
    );
    return { ...row, options, seats, standIns, seen, rated: Boolean(row.rated) };
  }

  movesOf(id: number): StoredMove[] {
    return this.database.all(
      'SELECT move, by_stand_in AS byStandIn FROM moves WHERE table_id = ? ORDER BY position',
      id,
    );
  }

  add({ game, options, seats, turnMs, opener, rematchOf = null }: TableSetup, opening: Opening): number {
    return this.database.run(
      `INSERT INTO tables (game, options, seats, turn_ms, opener, rematch_of, seed, opened_at, rated)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[game, JSON.stringify(options), JSON.stringify(seats), turnMs, opener, rematchOf],
      ...[opening.seed, opening.openedAt, Number(opening.rated)],
    ).id;
  }

  update({ id, seats, turn, moves, leftMs, standIns, seen, waitingSince }: StoredTable): void {
    this.database.run(
      'UPDATE tables SET seats = ?, stand_ins = ?, seen = ?, turn = ?, moves = ?, left_ms = ?, waiting_since = ? WHERE id = ?',
      ...[seats, standIns, seen].map((list) => JSON.stringify(list)),
      ...[turn, moves, leftMs === null ? null : Math.round(leftMs), waitingSince, id],
    );
  }

  addMove(id: number, position: number, { move, byStandIn }: StoredMove): void {
    this.database.run('INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)', id, position, move, byStandIn);
  }

  /** False if it had gone already. */
  remove(id: number): boolean {
    const { database } = this;
    return database.transaction(() => {
      database.run('DELETE FROM moves WHERE table_id = ?', id);
      database.run('DELETE FROM messages WHERE table_id = ?', id);
      return database.run('DELETE FROM tables WHERE id = ?', id).changes > 0;
    });
  }
}
