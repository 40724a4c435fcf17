import type { Searcher } from '../../coach/searcher/searcher.ts';
import type { Level } from '../../core/match/seats.ts';
import { secretSeed } from '../../core/tiles/shuffle.ts';
import { Failure, quietly } from '../../core/util/errors.ts';
import { replaced } from '../../core/util/lists.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { m } from '../../room/club.en.ts';
import type { CallOff, TableNews } from '../../room/lobby-messages.ts';
import { isRated } from '../../room/rated.ts';
import { faultIn } from '../faults.ts';
import type { ClubParts } from './club-parts.ts';
import { ClubTable } from './club-table.ts';
import { freeSeatFor, isEmpty, levelsIn, memberIn, OPEN, seatOf } from './seating.ts';
import type { Holder, TableSetup } from './store/tables.ts';

const DAY_MS = 86_400_000;
/** A match may end before the one who opened it has come to look. */
const KEPT_AFTER_THE_END_MS = 10_000;
/** A clock is saved when this share of it has gone, and all of them every minute, so a crash gives back no more. */
const CLOCKS_SAVED_EVERY = { share: 1 / 20, ms: 60_000 };

export interface Audience {
  /** With `forPlayers`, only the table's own members and onlookers need know. */
  onChange(table: ClubTable, forPlayers?: boolean): void;
  /** The table is over, or gone. */
  onClose(table: ClubTable): void;
  onNews(table: ClubTable, news: TableNews): void;
}

/** Every table that is filling or in play, and what members do with them. Each change is stored before it is made. */
export class Tables {
  private readonly byId = new Map<number, ClubTable>();
  private readonly searches = new Map<number, TokenBucket>();
  private readonly chatAllowances = new Map<number, TokenBucket>();
  private clocksSavedAt: number;

  constructor(
    private readonly parts: ClubParts,
    private readonly audience: Audience,
  ) {
    this.clocksSavedAt = parts.clock.elapsed();
    this.forEachAtOnce(parts.store.tables.ids(), (id) => {
      try {
        (this.find(id) ?? this.load(id)).settle();
      } catch (error) {
        this.giveUpOn(id, error);
      }
    });
  }

  get unfinished(): ClubTable[] {
    return [...this.byId.values()].filter(({ isOver }) => !isOver);
  }

  /** A table is found even for a while after its end. */
  find(id: number): ClubTable | undefined {
    return this.byId.get(id);
  }

  open(setup: TableSetup): ClubTable {
    const { store, clock, limits, log } = this.parts;
    this.checkRoomFor(setup.opener);
    if (this.unfinished.length >= limits.tables) throw new Failure(m.tooManyTables({ most: limits.tables }));
    const rated = isRated(gameNamed(setup.game), setup.options, levelsIn(setup.seats));
    const table = this.load(store.tables.add(setup, { seed: secretSeed(), openedAt: clock.now(), rated }));
    log(`table ${table.id} opened by ${store.members.nameOf(setup.opener)}: ${setup.game}`);
    table.settle();
    this.audience.onChange(table);
    this.audience.onNews(table, { kind: 'kept' });
    return table;
  }

  join(table: ClubTable, member: number): void {
    if (seatOf(table.seats, member) !== null) return;
    if (seatOf(table.seats, member, 'resigned') !== null) throw new Failure(m.hasResigned({ id: table.id }));
    const seat = freeSeatFor(table.seats, member);
    if (seat === null) throw new Failure(m.noFreeSeat({ id: table.id }));
    this.checkRoomFor(member);
    this.reseat(table, replaced(table.seats, seat, { kind: 'member', member }));
  }

  /** Opens the table of a match that is over again, or joins the one that another of its members has opened. */
  rematch(id: number, member: number): ClubTable {
    const opened = this.unfinished.find(
      ({ stored, seats }) =>
        stored.rematchOf === id && (seatOf(seats, member) ?? seatOf(seats, member, 'kept')) !== null,
    );
    if (opened) this.join(opened, member);
    const setup = opened ? undefined : this.parts.store.results.rematchFor(member, id);
    const table = opened ?? (setup && this.open(setup));
    if (table) return table;
    throw new Failure(this.find(id)?.isOver === false ? m.notOver({ id }) : m.notYourMatch({ id }));
  }

  /** Frees whatever seat a member has, or has kept for them, at a table whose match has not begun. */
  stand(table: ClubTable, member: number): void {
    const seat = table.seats.findIndex((holder) => memberIn(holder) === member);
    if (seat < 0) throw new Failure(m.notSeated({ id: table.id }));
    this.reseat(table, replaced(table.seats, seat, OPEN));
  }

  fillWithBots(table: ClubTable, level: Level): void {
    if (table.isFull) throw new Failure(m.tableFull({ id: table.id }));
    this.reseat(
      table,
      table.seats.map((holder) => (isEmpty(holder) ? { kind: 'bot', level } : holder)),
    );
  }

  /** Resolves once the result, if that ends the match, is stored too. */
  resign(table: ClubTable, members: readonly number[]): Promise<void> | null {
    if (!table.hasBegun) throw new Failure(m.notBegun({ id: table.id }));
    const resigned = (holder: Holder): Holder =>
      holder.kind === 'member' && members.includes(holder.member) ? { ...holder, kind: 'resigned' } : holder;
    table.save({ seats: table.seats.map(resigned) });
    const { store, log } = this.parts;
    for (const member of members) log(`${store.members.nameOf(member)} resigned at table ${table.id}`);
    table.play?.followResignations();
    table.settle();
    this.audience.onChange(table);
    return table.play?.room.saving ?? null;
  }

  mayAbort(table: ClubTable, member: number): boolean {
    return !table.isConceded && table.mayAbort(seatOf(table.seats, member) ?? -1);
  }

  abort(table: ClubTable, member: number): void {
    if (!this.mayAbort(table, member)) throw new Failure(m.underWay({ id: table.id }));
    this.callOff(table, { why: 'aborted', name: this.parts.store.members.nameOf(member) });
  }

  /** A removed member's seats open again, or in a match are resigned. */
  evict(isRemoved: (member: number) => boolean): void {
    for (const table of this.unfinished) {
      const removed = table.seats
        .flatMap((holder) => (holder.kind === 'member' || holder.kind === 'kept' ? holder.member : []))
        .filter(isRemoved);
      if (removed.length > 0 && table.hasBegun) void this.resign(table, removed);
      else for (const member of removed) if (this.find(table.id)) this.stand(table, member);
    }
  }

  /** Minds the clocks, and clears away tables that are over or have waited too long. */
  tidy(): void {
    const { clock, limits } = this.parts;
    const [now, elapsed] = [clock.now(), clock.elapsed()];
    for (const table of this.byId.values()) {
      const { play, endedAt, stored, leftMs } = table;
      const waitingSince = table.isFull ? (stored.waitingSince ?? now) : stored.openedAt;
      if (endedAt !== null) {
        if (table.connections.size === 0 && elapsed - endedAt > KEPT_AFTER_THE_END_MS) this.forget(table);
      } else if (now - waitingSince > limits.daysToFillATable * DAY_MS)
        quietly(() => this.callOff(table, { why: 'expired' }));
      else if (leftMs === 0 && !play) table.settle();
      else if (leftMs !== null && (stored.leftMs ?? stored.turnMs) - leftMs >= stored.turnMs * CLOCKS_SAVED_EVERY.share)
        table.noteClock();
    }
    if (elapsed - this.clocksSavedAt >= CLOCKS_SAVED_EVERY.ms) this.saveClocks();
  }

  /** For the end of the program. */
  close(): void {
    this.saveClocks();
    for (const table of this.byId.values()) table.close();
  }

  private saveClocks(): void {
    this.clocksSavedAt = this.parts.clock.elapsed();
    this.forEachAtOnce(this.unfinished, (table) => table.noteClock());
  }

  /** Waits for the disk once, and not for each item. If the disk refuses, the work is done again without that. */
  private forEachAtOnce<T>(items: readonly T[], work: (item: T) => void): void {
    try {
      this.parts.store.database.transaction(() => items.forEach(work));
    } catch {
      items.forEach(work);
    }
  }

  private checkRoomFor(member: number): void {
    const { tablesOfAMember: most } = this.parts.limits;
    if (this.unfinished.filter(({ seats }) => seatOf(seats, member) !== null).length >= most)
      throw new Failure(m.tooManySeats({ most }));
  }

  private load(id: number): ClubTable {
    const stored = this.parts.store.tables.read(id);
    const table: ClubTable = new ClubTable(stored, {
      ...this.parts,
      searcher: this.searcherFor(stored.opener),
      chatAllowances: this.chatAllowances,
      onChange: (forPlayers) =>
        table.isOver ? this.audience.onClose(table) : this.audience.onChange(table, forPlayers),
      callOff: (why) => this.callOff(table, why),
      onBroken: (error) => this.giveUpOn(id, error),
    });
    this.byId.set(id, table);
    return table;
  }

  private reseat(table: ClubTable, seats: readonly Holder[]): void {
    if (table.hasBegun) throw new Failure(m.hasBegun({ id: table.id }));
    if (!seats.some(({ kind }) => kind === 'member')) this.callOff(table, { why: 'deserted' });
    else {
      table.save({ seats, waitingSince: null });
      table.settle();
      this.audience.onChange(table);
      if (table.isFull) this.audience.onNews(table, { kind: 'ready' });
    }
  }

  private callOff(table: ClubTable, callOff: CallOff): void {
    this.parts.store.tables.remove(table.id);
    this.forget(table);
    this.parts.log(`table ${table.id} is called off: ${callOff.why}`);
    this.audience.onNews(table, { kind: 'called-off', ...callOff });
    this.audience.onClose(table);
  }

  private giveUpOn(id: number, error: unknown): void {
    const table = this.find(id);
    this.parts.log(`table ${id} cannot go on, and is left as it is stored: ${faultIn(error)}`);
    if (!table) return;
    this.forget(table);
    this.audience.onClose(table);
  }

  private forget(table: ClubTable): void {
    this.byId.delete(table.id);
    table.close();
  }

  private searcherFor(opener: number): Searcher {
    const { searcher, clock, limits } = this.parts;
    const allowance =
      this.searches.get(opener) ?? new TokenBucket(limits.searchesAMinute / 60, limits.searchesAMinute, clock.elapsed);
    this.searches.set(opener, allowance);
    return {
      ...searcher,
      async move(match) {
        const wait = allowance.borrow(1);
        if (wait > 0) await new Promise<void>((go) => clock.after(wait, go));
        return searcher.move(match);
      },
    };
  }
}
