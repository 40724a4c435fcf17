import type { Message } from '../../core/language/message.ts';
import { quietly } from '../../core/util/errors.ts';
import { TokenBucket } from '../../core/util/token-bucket.ts';
import type { ChatLine } from '../../room/chat.ts';
import { Chat } from '../../room/chat.ts';
import { m } from '../../room/club.en.ts';
import type { Crowd, LobbyEvent, TableNews } from '../../room/lobby-messages.ts';
import type { Parting } from '../../room/page-messages.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import type { Wording } from '../../room/wording.ts';
import { isSameCode } from '../codes.ts';
import type { Credentials } from '../credentials.ts';
import { faultIn } from '../faults.ts';
import type { ClubParts } from './club-parts.ts';
import type { ClubTable } from './club-table.ts';
import { type Places, TurnNotices } from './push/turn-notices.ts';
import { memberIn, seatOf } from './seating.ts';
import { readSettings } from './store/settings.ts';
import { TableEntries } from './table-entry.ts';
import { Tables } from './tables.ts';

/** One connection, as the club knows it. */
export interface ClubConnection {
  /** Null until a newcomer has chosen a name. */
  readonly member: number | null;
  readonly who: Credentials;
  /** How often the owner had signed this member out when it began. */
  readonly signOuts: number;
  readonly atTable: number | null;
  /** Whether it is a page that is out of sight. */
  readonly isHidden: boolean;
  /** Each of these sends the member whatever they may know of it. */
  hear(message: ChatLine): void;
  see(table: ClubTable): void;
  tell(event: LobbyEvent): void;
  putOut(why: Message, parting?: Parting): void;
}

/** How often the club looks for what its owner has changed, and at its clocks. */
const ROUND_MS = 200;
/** After this many rounds with no write, the journal is moved into `club.db`, so that a copy of that file alone is whole. */
const IDLE_ROUNDS = 2;

/** Past this many, the lobby counts those who are here by tens. Otherwise each arrival would cost a frame on every screen. */
const NAMED = 20;

export interface ClubIdentity {
  readonly name: Wording;
  /** Whether any code will do. */
  readonly isOpen?: boolean;
  waysIn(code: string): WaysIn;
}

/** What all the members share: who is here, the chat and the tables. */
export class Club {
  readonly tables: Tables;
  readonly chat: Chat;
  readonly entries = new TableEntries((member) => this.nameOf(member));
  readonly connections = new Set<ClubConnection>();
  crowd: Crowd = { names: [], count: 0, isExact: true };
  private readonly notices: TurnNotices;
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
    this.chat = new Chat(parts.clock, (message) => {
      for (const connection of this.members)
        if (!this.tables.find(connection.atTable ?? 0)?.isFull) connection.hear(message);
    });
    this.tables = new Tables(parts, {
      onChange: (table, forPlayers) => this.show(table, forPlayers),
      onClose: (table) => this.withdraw(table),
      onNews: (table, news) => this.tell(table, news),
    });
    this.notices = new TurnNotices(parts.pusher, identity.name, this.tables.unfinished);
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
    const atIt = [...table.connections].map(({ member }) => member);
    if (news.kind === 'ready') {
      const { places } = this;
      for (const member of concerned) if (member !== null) quietly(() => this.notices.ready(table, member, places));
    }
    for (const each of this.connections) {
      const { member } = each;
      const isTold =
        news.kind === 'called-off'
          ? concerned.includes(member) || each.atTable === table.id
          : concerned.includes(member) && !atIt.includes(member);
      if (member !== null && isTold) each.tell({ kind: 'news', table: this.entries.of(table, member), news });
    }
  }

  /** When someone connects, and again when a newcomer takes a name. */
  arrive(newest: ClubConnection): void {
    const { limits, log } = this.parts;
    const { member } = newest;
    const same = [...this.connections.add(newest)].filter((other) => other.member === member);
    if (member === null) {
      if (same.length > limits.newcomers) same[0].putOut(m.tooManyNewcomers);
      return;
    }
    if (same.length > limits.connectionsOfAMember)
      same.find((other) => other !== newest)?.putOut(m.tooManyDevices, 'elsewhere');
    log(`${this.nameOf(member)} arrived`);
    this.noteSeen(member);
  }

  depart(leaver: ClubConnection): void {
    if (!this.connections.delete(leaver) || leaver.member === null) return;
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
    this.countCrowd();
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
    const name = this.nameOf(member);
    this.parts.log(`${before} is now ${name}`);
    for (const table of this.tables.unfinished) {
      const seat = seatOf(table.seats, member);
      if (seat !== null) table.play?.room.rename(seat, name);
      if (table.seats.some((holder) => memberIn(holder) === member)) this.show(table);
    }
    for (const connection of this.members) if (connection.member === member) connection.tell({ kind: 'name', name });
    this.countCrowd();
  }

  mayReview(member: number): boolean {
    const { limits, clock } = this.parts;
    const allowance =
      this.reviews.get(member) ?? new TokenBucket(limits.reviewsAnHour / 3600, limits.reviewsAnHour, clock.elapsed);
    this.reviews.set(member, allowance);
    return allowance.tryOne();
  }

  /** Puts out whoever the owner has removed or signed out since the last look, and newcomers whose invitation has ended. */
  applyOwnersChanges(): void {
    const { database, members } = this.parts.store;
    const { outsideWrites } = database;
    if (outsideWrites === this.outsideWrites) return;
    const current = new Map(members.all().map(({ id, signOuts }) => [id, signOuts]));
    for (const each of [...this.connections]) {
      const { member } = each;
      if (member === null) {
        if (!this.admits(each.who)) each.putOut(m.invitationChanged, 'refused');
      } else if (!current.has(member)) {
        this.parts.log(`${this.nameOf(member)} was removed`);
        each.putOut(m.removed, 'refused');
      } else if (current.get(member) !== each.signOuts) each.putOut(m.signedOut, 'refused');
    }
    this.tables.evict((member) => !current.has(member));
    this.outsideWrites = outsideWrites;
  }

  /** Closing is done at once, so it serves on the way out too. */
  close(): void {
    this.callOffRound();
    this.tables.close();
    for (const each of [...this.connections]) each.putOut(m.closed, 'lost');
    this.parts.store.database.checkpoint();
  }

  private get members(): ClubConnection[] {
    return [...this.connections].filter(({ member }) => member !== null);
  }

  private get places(): Places {
    const places = new Map<number, (number | null)[]>();
    for (const { member, atTable, isHidden } of this.connections)
      if (member !== null && !isHidden) places.set(member, [...(places.get(member) ?? []), atTable]);
    return places;
  }

  private announce(event: LobbyEvent): void {
    for (const connection of this.members) connection.tell(event);
  }

  private show(table: ClubTable, forPlayers = false): void {
    this.entries.forget(table);
    for (const connection of this.members) {
      const isPlayer = connection.atTable === table.id || seatOf(table.seats, connection.member ?? 0) !== null;
      if (isPlayer || !forPlayers) connection.see(table);
    }
  }

  /** The table's members who are here have been shown its result, even if a crash then keeps them from leaving in order. */
  private withdraw({ id, seats }: ClubTable): void {
    const here = seats
      .map(memberIn)
      .filter((member) => this.members.some((connection) => connection.member === member));
    for (const member of here) this.noteSeen(member ?? 0);
    this.announce({ kind: 'closed', id });
  }

  private countCrowd(): void {
    const members = [...new Set(this.members.map(({ member }) => member ?? 0))];
    const count = members.length > NAMED ? members.length - (members.length % 10) : members.length;
    const crowd = { names: members.slice(0, NAMED).map(this.nameOf), count, isExact: members.length < NAMED };
    if (JSON.stringify(crowd) === JSON.stringify(this.crowd)) return;
    this.crowd = crowd;
    this.announce({ kind: 'crowd', crowd });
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
      this.applyOwnersChanges();
      this.tables.tidy();
      const { places } = this;
      for (const table of this.tables.unfinished) this.notices.look(table, places);
      this.checkpointIfIdle();
    } catch (error) {
      this.parts.log(`fault: ${faultIn(error)}`);
    }
  }
}
