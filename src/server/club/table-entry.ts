import type { Seat } from '../../core/game/game.ts';
import { PLACEHOLDERS } from '../../core/match/seats.ts';
import type { SeatEntry, TableEntry } from '../../room/lobby.ts';
import type { ClubTable } from './club-table.ts';
import { isRated } from './ratings.ts';
import { freeSeatFor, memberIn, seatOf } from './seating.ts';
import type { Holder, StoredTable } from './store/tables.ts';

/** Makes the lobby's entries. Most tables look alike to most members, so each is made once for as long as it is unchanged. */
export class TableEntries {
  private forStrangers = new WeakMap<StoredTable, TableEntry>();

  constructor(private readonly nameOf: (member: number) => string) {}

  /** For when a name has changed. */
  forget(): void {
    this.forStrangers = new WeakMap();
  }

  of(table: ClubTable, member: number): TableEntry {
    const { stored, seats } = table;
    let entry = this.forStrangers.get(stored);
    if (!entry) {
      entry = this.make(table);
      this.forStrangers.set(stored, entry);
    }
    if (!seats.some((holder) => memberIn(holder) === member)) return entry;
    const own = seatOf(seats, member);
    return { ...entry, own, free: own === null ? freeSeatFor(seats, member) : null };
  }

  private make(table: ClubTable): TableEntry {
    const { id, game, seedHash, seats } = table;
    const { options, turnMs, turn, moves, rated, rematchOf = null } = table.stored;
    return {
      ...{ id, game, seedHash, options, turnMs, turn, moves, rematchOf },
      seats: seats.map((holder, seat) => this.seatEntry(holder, seat)),
      own: null,
      free: freeSeatFor(seats, 0),
      isFull: table.isFull,
      hasBegun: table.hasBegun,
      rated: rated && isRated(game, options, seats),
      waiting: table.isWaiting,
      awaited: () => table.awaited,
      leftMs: () => table.leftMs,
    };
  }

  private seatEntry(holder: Holder, seat: Seat): SeatEntry {
    if (holder.kind === 'bot') return { name: `${PLACEHOLDERS.bot} ${seat + 1}`, level: holder.level };
    if (holder.kind === 'open') return { name: null };
    const name = this.nameOf(holder.member);
    return holder.kind === 'kept' ? { name: null, keptFor: name } : { name, hasResigned: holder.kind === 'resigned' };
  }
}
