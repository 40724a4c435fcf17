import type { Seat } from '../../core/game/game.ts';
import { m as match } from '../../core/match/messages.en.ts';
import type { SeatEntry, TableEntry } from '../../room/lobby-messages.ts';
import { isRated } from '../../room/rated.ts';
import type { ClubTable } from './club-table.ts';
import { freeSeatFor, levelsIn, memberIn, seatOf } from './seating.ts';
import type { Holder } from './store/tables.ts';

/** Makes the lobby's entries. Most tables look alike to most members, who share one entry for as long as it is unchanged. */
export class TableEntries {
  private readonly forStrangers = new WeakMap<ClubTable, TableEntry>();

  constructor(private readonly nameOf: (member: number) => string) {}

  forget(table: ClubTable): void {
    this.forStrangers.delete(table);
  }

  of(table: ClubTable, member: number): TableEntry {
    const { seats } = table;
    const entry = this.forStrangers.get(table) ?? this.make(table);
    this.forStrangers.set(table, entry);
    if (!seats.some((holder) => memberIn(holder) === member)) return entry;
    const own = seatOf(seats, member);
    return { ...entry, own, free: own === null ? freeSeatFor(seats, member) : null, leftMs: table.leftMs };
  }

  private make(table: ClubTable): TableEntry {
    const { id, seedHash, seats, isFull, hasBegun, isWaiting } = table;
    const { game, options, turnMs, turn, moves, rated, rematchOf = null } = table.stored;
    return {
      ...{ id, game, seedHash, options, turnMs, turn, moves, rematchOf, isFull, hasBegun },
      seats: seats.map((holder, seat) => this.seatEntry(holder, seat)),
      own: null,
      free: freeSeatFor(seats, 0),
      rated: rated && isRated(table.game, options, levelsIn(seats)),
      waiting: isWaiting,
      awaited: isWaiting ? table.awaited : [],
      leftMs: null,
    };
  }

  private seatEntry(holder: Holder, seat: Seat): SeatEntry {
    if (holder.kind === 'bot') return { name: match.bot({ number: seat + 1 }), level: holder.level };
    if (holder.kind === 'open') return { name: null };
    const name = this.nameOf(holder.member);
    return holder.kind === 'kept' ? { name: null, keptFor: name } : { name, hasResigned: holder.kind === 'resigned' };
  }
}
