import type { Level } from '../match/seats.ts';
import type { RoomEvent } from '../room/live-seat.ts';
import { secretSeed } from '../tiles/shuffle.ts';
import type { Clock } from '../util/clock.ts';
import { Failure, quietly } from '../util/errors.ts';
import { replaced } from '../util/lists.ts';
import { counted, printable } from '../util/text.ts';
import { TokenBucket } from '../util/token-bucket.ts';
import type { Searcher } from '../workers/pool.ts';
import { ClubMatch, memberIn } from './club-match.ts';
import { ClubTable } from './club-table.ts';
import type { ClubLimits } from './limits.ts';
import type { ClubStore } from './store/club-store.ts';
import type { Holder, TableSetup } from './store/tables.ts';

/** What a club is handed. */
export interface ClubParts {
  readonly store: ClubStore;
  readonly searcher: Searcher;
  readonly clock: Clock;
  readonly limits: ClubLimits;
  log(line: string): void;
}

const DAY_MS = 86_400_000;
/** A match may end before the one who opened it has come to look. */
const KEPT_AFTER_THE_END_MS = 10_000;
const OPEN: Holder = { kind: 'open' };

/** An error's own words could name a tile, so the log has only its kind, and where it was thrown. */
export const faultIn = (error: unknown): string =>
  error instanceof Error ? printable(`${error.name} ${/^\s+(at \S+)/m.exec(error.stack ?? '')?.[1] ?? ''}`) : 'unknown';

/** Every table that is filling or in play. Each change is stored before it is made. */
export class Tables {
  private readonly byId = new Map<number, ClubTable>();
  private readonly searches = new Map<number, TokenBucket>();

  constructor(
    private readonly parts: ClubParts,
    /** With a table, only its own players' lobbies need know. */
    private readonly onChange: (moved?: ClubTable) => void,
  ) {
    for (const id of parts.store.tables.ids()) {
      try {
        this.load(id);
      } catch (error) {
        this.byId.delete(id);
        parts.log(`table ${id} cannot go on, and is left as it is stored: ${faultIn(error)}`);
      }
    }
  }

  get unfinished(): ClubTable[] {
    return [...this.byId.values()].filter(({ isOver }) => !isOver);
  }

  /** Even for a while after its end. */
  find(id: number): ClubTable | undefined {
    return this.byId.get(id);
  }

  open(setup: Omit<TableSetup, 'seed' | 'openedAt'>): ClubTable {
    const { store, clock, limits, log } = this.parts;
    this.checkRoomFor(setup.opener);
    if (this.unfinished.length >= limits.tables)
      throw new Failure(`the club has ${counted(limits.tables, 'table')} already.`);
    const id = store.tables.add({ ...setup, seed: secretSeed(), openedAt: clock.now() });
    log(`table ${id} opened by ${store.members.nameOf(setup.opener)}: ${setup.game}`);
    const table = this.load(id);
    this.onChange();
    return table;
  }

  join(table: ClubTable, member: number): void {
    if (table.seatOf(member) !== null) return;
    const seat = table.seatFor(member);
    if (seat === null) throw new Failure(`table ${table.id} has no seat for you. You can watch it.`);
    this.checkRoomFor(member);
    this.reseat(table, replaced(table.seats, seat, { kind: 'member', member }));
  }

  /** Frees whatever seat a member has, or has kept for them, at a table that is filling. */
  stand(table: ClubTable, member: number): void {
    this.reseat(
      table,
      table.seats.map((holder) => ('member' in holder && holder.member === member ? OPEN : holder)),
    );
  }

  fillWithBots(table: ClubTable, level: Level): void {
    this.reseat(
      table,
      table.seats.map((holder) => (holder.kind === 'open' || holder.kind === 'kept' ? { kind: 'bot', level } : holder)),
    );
  }

  /** A removed member's seats open again, or in a match go to a stand-in. */
  evict(isRemoved: (member: number) => boolean): void {
    for (const table of this.unfinished) {
      for (const [seat, holder] of table.seats.entries()) {
        if (!('member' in holder) || !isRemoved(holder.member)) continue;
        const { shared } = table.play ?? {};
        if (!shared) quietly(() => this.stand(table, holder.member));
        else if (shared.presence[seat] !== 'bot') shared.toggleBot(seat);
      }
    }
  }

  /** Saves the clocks that have run a while, and clears away tables that are over or will never fill. */
  tidy(): void {
    const { clock, limits } = this.parts;
    for (const table of this.byId.values()) {
      const { play, endedAt, visitors, stored } = table;
      if (!play && clock.now() - stored.openedAt > limits.daysToFillATable * DAY_MS) quietly(() => this.close(table));
      else if (endedAt !== null && visitors === 0 && clock.now() - endedAt > KEPT_AFTER_THE_END_MS) this.forget(table);
      else if (play?.isClockDue) play.saveClock();
    }
  }

  /** For the end of the program. */
  stopClocks(): void {
    for (const { play } of this.unfinished) {
      play?.shared.timer?.stop();
      play?.saveClock();
    }
  }

  private checkRoomFor(member: number): void {
    const { tablesOfAMember: most } = this.parts.limits;
    if (this.unfinished.filter((table) => table.seatOf(member) !== null).length >= most)
      throw new Failure(`you have a seat at ${counted(most, 'table')} already. Finish one, or give up a seat.`);
  }

  private load(id: number): ClubTable {
    const table = new ClubTable(this.parts.store.tables.read(id));
    this.byId.set(id, table);
    if (table.isFull) this.start(table);
    return table;
  }

  private reseat(table: ClubTable, seats: readonly Holder[]): void {
    if (table.play) throw new Failure(`the match at table ${table.id} has started.`);
    if (!seats.some(({ kind }) => kind === 'member')) this.close(table);
    else {
      this.parts.store.tables.setSeats(table.id, seats);
      table.stored = { ...table.stored, seats };
      if (table.isFull) this.start(table);
      this.onChange();
    }
  }

  private close(table: ClubTable): void {
    this.parts.store.tables.remove(table.id);
    this.byId.delete(table.id);
    this.parts.log(`table ${table.id} closed before it was full`);
    this.onChange();
  }

  private forget({ id, play }: ClubTable): void {
    this.byId.delete(id);
    play?.shared.timer?.stop();
    void play?.room.close();
  }

  private start(table: ClubTable): void {
    const { store, clock, log } = this.parts;
    const fault = (error: unknown): void => log(`fault at table ${table.id}: ${faultIn(error)}`);
    const contained = (action: () => void) => (): void => {
      try {
        action();
      } catch (error) {
        fault(error);
      }
    };
    table.play = new ClubMatch(table.stored, {
      store,
      searcher: this.searcherFor(table.stored.opener),
      clock: { now: clock.now, after: (milliseconds, action) => clock.after(milliseconds, contained(action)) },
      rematch: contained(() => this.playAgain(table)),
    });
    const { room } = table.play;
    log(`table ${table.id} in play: ${room.match.seats.map(({ name }) => name).join(', ')}`);
    room.subscribe((event: RoomEvent) => {
      if (event.kind === 'failed') fault(event.error);
      if (event.kind === 'paused') log(`table ${table.id} ${room.paused ? `is paused: ${room.paused}` : 'goes on'}`);
      if (event.kind !== 'moved') return;
      if (room.match.over) {
        table.endedAt = clock.now();
        log(`table ${table.id} is over`);
      }
      this.onChange(table.isOver ? undefined : table);
    });
  }

  private searcherFor(opener: number): Searcher {
    const { searcher, clock, limits } = this.parts;
    const allowance =
      this.searches.get(opener) ?? new TokenBucket(limits.searchesAMinute / 60, limits.searchesAMinute, clock.now);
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

  /** Whoever had left keeps a seat, but must take it again. */
  private playAgain(table: ClubTable): void {
    const seats = table.seats.map(
      (holder, seat): Holder =>
        holder.kind === 'member' && table.play?.shared.presence[seat] === 'bot' ? { ...holder, kind: 'kept' } : holder,
    );
    const opener = seats.map(memberIn).find((member) => member !== null) ?? table.stored.opener;
    table.rematch ??= this.open({ ...table.stored, seats, opener }).id;
  }
}
