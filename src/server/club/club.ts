import { quietly } from '../../core/util/errors.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import { Chat } from '../../room/chat.ts';
import type { LobbyEvent, TableNews, WaysIn } from '../../room/lobby.ts';
import type { Credentials } from '../../terminal/sessions/connection.ts';
import { isSameCode } from '../codes.ts';
import type { ClubParts } from './club-parts.ts';
import type { ClubTable } from './club-table.ts';
import { faultIn } from './faults.ts';
import { memberIn, seatOf } from './seating.ts';
import { readSettings } from './store/settings.ts';
import { TableEntries } from './table-entry.ts';
import { Tables } from './tables.ts';

/** One connection, as the club knows it. */
export interface Present {
  /** Null until a newcomer has chosen a name. */
  readonly member: number | null;
  readonly who: Credentials;
  /** How often the owner had signed this member out when it began. */
  readonly signOuts: number;
  readonly atTable: number | null;
  hear(event: LobbyEvent): void;
  /** `isTemporary` if the club expects to be back soon. */
  putOut(why: string, isTemporary?: boolean): void;
}

/** How often the club looks for what its owner has changed, and at its clocks. */
const ROUND_MS = 200;
/** After this many rounds with no write, the journal is moved into `club.db`, so that a copy of that file alone is whole. */
const IDLE_ROUNDS = 2;

/** Past this many, the lobby counts those who are here by tens. Otherwise each arrival would cost a frame on every screen. */
const NAMED = 20;

export interface ClubIdentity {
  readonly name: string;
  /** Whether any code will do. */
  readonly isOpen?: boolean;
  waysIn(code: string): WaysIn;
}

/** What all the members share: who is here, the chat and the tables. */
export class Club {
  readonly tables: Tables;
  readonly chat: Chat;
  readonly entries = new TableEntries((member) => this.nameOf(member));
  readonly present = new Set<Present>();
  crowd = { named: [] as readonly number[], count: 0, isExact: true };
  private readonly mutes = new Map<number, ReadonlySet<number>>();
  private readonly names = new Map<number, string>();
  private readonly reviews = new Map<number, TokenBucket>();
  private outsideWrites = -1;
  /** The count of writes at the last round, and how many rounds have had none. */
  private quiet = { writes: -1, rounds: 0 };
  private callOffRound = (): void => {};

  constructor(
    readonly parts: ClubParts,
    readonly identity: ClubIdentity,
  ) {
    this.chat = new Chat(parts.clock, (message) => this.announce({ kind: 'said', message }));
    this.tables = new Tables(parts, {
      onChange: (moved) => this.announce({ kind: 'changed' }, moved),
      onNews: (table, news) => this.tell(table, news),
    });
    this.doRound();
  }

  /** The invitation is read afresh, since `club remove` changes it. A member's own key or browser needs none. */
  admits(who: Credentials): boolean {
    const { members, database } = this.parts.store;
    if (this.identity.isOpen || members.behind(who)) return true;
    const { invitation } = readSettings(database);
    return invitation !== undefined && isSameCode(who.code, invitation);
  }

  /** Tells those whom the news concerns, wherever they are in the club. */
  tell(table: ClubTable, news: TableNews): void {
    const kinds = { kept: ['kept'], ready: ['member'], 'called-off': ['member', 'kept'] }[news.kind];
    const concerned = table.seats.filter(({ kind }) => kinds.includes(kind)).map(memberIn);
    const atIt = [...table.visitors].map(({ member }) => member);
    for (const each of this.present) {
      const { member } = each;
      const isTold =
        news.kind === 'called-off'
          ? concerned.includes(member) || each.atTable === table.id
          : concerned.includes(member) && !atIt.includes(member);
      if (member !== null && isTold) each.hear({ kind: 'news', table: this.entries.of(table, member), news });
    }
  }

  /** When someone connects, and again when a newcomer takes a name. */
  arrive(newest: Present): void {
    const { limits, log } = this.parts;
    const { member } = newest;
    const same = [...this.present.add(newest)].filter((other) => other.member === member);
    if (member === null) {
      if (same.length > limits.newcomers) same[0].putOut('Too many people are arriving at once. Please try again.');
      return;
    }
    if (same.length > limits.connectionsOfAMember)
      same.find((other) => other !== newest)?.putOut('You are here on too many devices, so this one has left.');
    log(`${this.nameOf(member)} arrived`);
    this.noteSeen(member);
  }

  depart(leaver: Present): void {
    if (!this.present.delete(leaver) || leaver.member === null) return;
    this.parts.log(`${this.nameOf(leaver.member)} left`);
    this.noteSeen(leaver.member);
  }

  mutedBy(member: number): ReadonlySet<number> {
    const muted = this.mutes.get(member) ?? this.parts.store.members.mutedBy(member);
    this.mutes.set(member, muted);
    return muted;
  }

  setMuted(member: number, other: number, isMuted: boolean): void {
    this.parts.store.members.setMuted(member, other, isMuted);
    this.mutes.delete(member);
  }

  private noteSeen(member: number): void {
    quietly(() => this.parts.store.members.noteSeen(member, this.parts.clock.now()));
    const { crowd } = this;
    const members = [...new Set([...this.present].flatMap(({ member }) => member ?? []))];
    const count = members.length > NAMED ? members.length - (members.length % 10) : members.length;
    this.crowd = { named: members.slice(0, NAMED), count, isExact: members.length < NAMED };
    if (JSON.stringify(crowd) !== JSON.stringify(this.crowd)) this.announce({ kind: 'changed' });
  }

  readonly nameOf = (member: number): string => {
    const name = this.names.get(member) ?? this.parts.store.members.nameOf(member);
    this.names.set(member, name);
    return name;
  };

  rename(member: number, typed: string): void {
    const before = this.nameOf(member);
    this.parts.store.members.rename(member, typed);
    this.names.delete(member);
    this.entries.forget();
    this.parts.log(`${before} is now ${this.nameOf(member)}`);
    for (const table of this.tables.unfinished) {
      const seat = seatOf(table.seats, member);
      if (seat !== null) table.play?.room.rename(seat, this.nameOf(member));
    }
    this.announce({ kind: 'changed' });
  }

  mayReview(member: number): boolean {
    const { limits, clock } = this.parts;
    const allowance =
      this.reviews.get(member) ?? new TokenBucket(limits.reviewsAnHour / 3600, limits.reviewsAnHour, clock.elapsed);
    this.reviews.set(member, allowance);
    return allowance.tryOne();
  }

  /** Puts out whoever the owner has removed or signed out since the last look, and newcomers whose invitation has ended. */
  obeyOwner(): void {
    const { database, members } = this.parts.store;
    const { outsideWrites } = database;
    if (outsideWrites === this.outsideWrites) return;
    const current = new Map(members.all().map(({ id, signOuts }) => [id, signOuts]));
    for (const each of [...this.present]) {
      const { member } = each;
      if (member === null) {
        if (!this.admits(each.who)) each.putOut("The invitation has changed. Ask the club's owner for the new one.");
      } else if (!current.has(member)) {
        this.parts.log(`${this.nameOf(member)} was removed`);
        each.putOut("The club's owner has removed you.");
      } else if (current.get(member) !== each.signOuts)
        each.putOut("The club's owner has signed you out, and has a new personal link for you.");
    }
    this.tables.evict((member) => !current.has(member));
    this.outsideWrites = outsideWrites;
  }

  /** It is done at once, so it serves on the way out too. */
  close(): void {
    this.callOffRound();
    this.tables.close();
    for (const each of [...this.present])
      each.putOut('The club is closed for now, and the clocks have stopped. Come back in the same way.', true);
    this.parts.store.database.checkpoint();
  }

  private announce(event: LobbyEvent, onlyAt?: ClubTable): void {
    for (const stay of this.present) {
      if (stay.member !== null && (!onlyAt || seatOf(onlyAt.seats, stay.member) !== null)) stay.hear(event);
    }
  }

  private checkpointIfIdle(): void {
    const { database } = this.parts.store;
    const writes = database.writes + this.outsideWrites;
    const rounds = writes === this.quiet.writes ? this.quiet.rounds + 1 : 0;
    this.quiet = { writes, rounds: rounds === IDLE_ROUNDS && !database.checkpoint() ? 0 : rounds };
  }

  private doRound(): void {
    this.callOffRound = this.parts.clock.after(ROUND_MS, () => this.doRound());
    try {
      this.obeyOwner();
      this.tables.tidy();
      this.checkpointIfIdle();
    } catch (error) {
      this.parts.log(`fault: ${faultIn(error)}`);
    }
  }
}
