import type { Seat } from '../../games/game.ts';
import type { Options } from '../../games/options.ts';
import type { Level } from '../../match/seats.ts';
import type { Database } from './database.ts';

/** Who a seat is for. An `open` one is for any member, and a `kept` one for a member who has not yet sat down. */
export type Holder =
  | { readonly kind: 'member' | 'kept'; readonly member: number }
  | { readonly kind: 'bot'; readonly level: Level }
  | { readonly kind: 'open' };

export interface TableSetup {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly seats: readonly Holder[];
  readonly turnMs: number;
  readonly opener: number;
  readonly openedAt: number;
}

/** How a table stands, besides its moves. */
export interface TableClock {
  /** Null for the whole time. */
  readonly leftMs: number | null;
  /** The seats that a bot plays until their members return. */
  readonly standIns: readonly Seat[];
}

export interface StoredMove {
  readonly move: string;
  readonly byStandIn: number;
}

export interface StoredTable extends TableSetup, TableClock {
  readonly id: number;
}

/** The tables that are not over. A table's deals follow from its seed, so only its moves are added as it goes on. */
export class StoredTables {
  constructor(private readonly database: Database) {}

  ids(): number[] {
    return this.database.all<{ id: number }>('SELECT id FROM tables').map(({ id }) => id);
  }

  read(id: number): StoredTable {
    const [row] = this.database.all<StoredTable & Record<'options' | 'seats' | 'standIns', string>>(
      `SELECT id, game, options, seed, seats, turn_ms AS turnMs, opener, opened_at AS openedAt, left_ms AS leftMs,
        stand_ins AS standIns FROM tables WHERE id = ?`,
      id,
    );
    return {
      ...row,
      options: JSON.parse(row.options),
      seats: JSON.parse(row.seats),
      standIns: JSON.parse(row.standIns),
    };
  }

  movesOf(id: number): StoredMove[] {
    return this.database.all(
      'SELECT move, by_stand_in AS byStandIn FROM moves WHERE table_id = ? ORDER BY position',
      id,
    );
  }

  add({ game, options, seed, seats, turnMs, opener, openedAt }: TableSetup): number {
    return this.database.run(
      'INSERT INTO tables (game, options, seed, seats, turn_ms, opener, opened_at) VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[game, JSON.stringify(options), seed, JSON.stringify(seats), turnMs, opener, openedAt],
    ).id;
  }

  setSeats(id: number, seats: readonly Holder[]): void {
    this.database.run('UPDATE tables SET seats = ? WHERE id = ?', JSON.stringify(seats), id);
  }

  setClock(id: number, { leftMs, standIns }: TableClock): void {
    this.database.run(
      'UPDATE tables SET left_ms = ?, stand_ins = ? WHERE id = ?',
      leftMs,
      JSON.stringify(standIns),
      id,
    );
  }

  addMove(id: number, position: number, { move, byStandIn }: StoredMove): void {
    this.database.run('INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)', id, position, move, byStandIn);
  }

  /** False if it had gone already. */
  remove(id: number): boolean {
    this.database.run('DELETE FROM moves WHERE table_id = ?', id);
    return this.database.run('DELETE FROM tables WHERE id = ?', id).changes > 0;
  }
}
