import { personalLines } from '../../client/words/lobby-text.ts';
import type { Game, Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { LEVELS, type Level } from '../../core/match/seats.ts';
import { causeOf, errorCode, Failure, quietly } from '../../core/util/errors.ts';
import { counted } from '../../core/util/text.ts';
import { readRecord } from '../../records/read-record.ts';
import type { ChatSeat, Message, Speaker } from '../../room/chat.ts';
import type {
  Crowd,
  HeadToHead,
  Lobby,
  LobbyEvent,
  MemberEntry,
  PastMatch,
  RatingEntry,
  TableEntry,
  TableRequest,
  Visit,
  WaysIn,
} from '../../room/lobby.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import type { LookBack } from '../../terminal/play/Play.tsx';
import type { Credentials } from '../../terminal/sessions/connection.ts';
import { lookBackIn } from '../../terminal/sessions/look-back.tsx';
import { Attendance } from './attendance.ts';
import type { Club, Present } from './club.ts';
import type { ClubTable } from './club-table.ts';
import { isRated } from './ratings.ts';
import { OPEN, seatOf } from './seating.ts';
import type { ClubStore } from './store/club-store.ts';
import type { Holder } from './store/tables.ts';
import { setupFor } from './table-request.ts';

const MOST_MISSED_RESULTS = 3;

/** One connection's time in the club: all that a member may see and do there. */
export class Stay implements Lobby, Present {
  member: number | null;
  signOuts: number;
  link: WaysIn | null = null;
  readonly isRemembered: boolean;
  private attendance: Attendance | null = null;
  private hasEnded = false;
  /** The tables that it has been told are ready, since it was last at each. */
  private readonly calledTo = new Set<number>();
  private readonly lastSeenAt: number;
  private readonly listeners = new Set<(event: LobbyEvent) => void>();

  constructor(
    private readonly club: Club,
    readonly who: Credentials,
    readonly putOut: Present['putOut'],
  ) {
    const { members } = this.store;
    const known = members.behind(who);
    [this.member, this.signOuts] = [known?.id ?? null, known?.signOuts ?? 0];
    this.lastSeenAt = known?.seenAt ?? Number.POSITIVE_INFINITY;
    this.isRemembered = who.device !== undefined;
    if (known) quietly(() => members.remember(known.id, who));
    club.arrive(this);
  }

  get atTable(): number | null {
    return this.attendance?.table.id ?? null;
  }

  get clubName(): string {
    return this.club.identity.name;
  }

  get name(): string | null {
    return this.member === null ? null : this.club.nameOf(this.member);
  }

  get chat(): ChatSeat {
    const { table } = this.attendance ?? {};
    return (table?.isFull ? table.chat : this.club.chat).seatFor(
      () => this.speaker(table?.isFull === true && this.attendance?.own === null),
      (message) => this.hears(message),
    );
  }

  subscribe(listener: (event: LobbyEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  hear(event: LobbyEvent): void {
    if (event.kind === 'said' && !this.hears(event.message)) return;
    if (event.kind === 'news' && event.news.kind === 'ready') {
      if (this.calledTo.has(event.table.id)) return;
      this.calledTo.add(event.table.id);
    }
    for (const listener of [...this.listeners]) quietly(() => listener(event));
  }

  takeName(name: string): void {
    const { club } = this;
    const { clock, limits } = club.parts;
    const { members } = this.store;
    this.writing(() => {
      if (this.member !== null) return club.rename(this.member, name);
      // The same key or browser may have joined on another connection meanwhile.
      const known = members.behind(this.who);
      if (!known && members.count >= limits.members)
        throw new Failure(`the club is full, with ${counted(limits.members, 'member')}.`);
      const [member, code] = this.store.database.transaction(() => {
        const id = known?.id ?? members.add(name, this.who.device, clock.now());
        return [id, known ? null : members.newCode(id)] as const;
      });
      [this.member, this.signOuts] = [member, known?.signOuts ?? 0];
      this.link = code === null ? null : club.identity.waysIn(code);
      club.arrive(this);
    });
  }

  tables(): TableEntry[] {
    return this.club.tables.unfinished.map((table) => this.club.entries.of(table, this.me));
  }

  table(id: number): TableEntry | undefined {
    const table = this.club.tables.find(id);
    return table && this.club.entries.of(table, this.me);
  }

  get crowd(): Crowd {
    const { named, ...size } = this.club.crowd;
    return { ...size, names: named.map(this.club.nameOf) };
  }

  here(): MemberEntry[] {
    const places = new Map<number, number | null>();
    for (const { member, atTable } of this.club.present)
      if (member !== null) places.set(member, atTable ?? places.get(member) ?? null);
    return [...places].map(([id, table]) => ({
      name: this.club.nameOf(id),
      isHere: true,
      table,
      isMuted: this.muted.has(id),
    }));
  }

  members(): MemberEntry[] {
    const here = this.here();
    const names = new Set(here.map(({ name }) => name));
    const away = this.store.members.all().filter(({ name }) => !names.has(name));
    return [
      ...here,
      ...away.map(({ id, name }) => ({ name, isHere: false, table: null, isMuted: this.muted.has(id) })),
    ];
  }

  open(request: TableRequest): number {
    const { tables, parts } = this.club;
    return this.writing(() => tables.open(setupFor(request, this.me, this.store.members, parts.limits)).id);
  }

  join(id: number): void {
    this.calledTo.add(id);
    this.writing(() => this.club.tables.join(this.unfinished(id), this.me));
  }

  stand(id: number): void {
    this.writing(() => this.club.tables.stand(this.unfinished(id), this.me));
  }

  fillWithBots(id: number, level: Level): void {
    this.writing(() => this.club.tables.fillWithBots(this.seatedAt(id), level));
  }

  resign(id: number): Promise<void> | null {
    return this.writing(() => this.club.tables.resign(this.seatedAt(id), this.me));
  }

  mayAbort(id: number): boolean {
    return this.club.tables.find(id)?.mayAbort ?? false;
  }

  abort(id: number): void {
    this.writing(() => this.club.tables.abort(this.seatedAt(id), this.me));
  }

  rematch(id: number): number {
    return this.writing(() => this.club.tables.rematch(id, this.me).id);
  }

  wouldRate({ game, options, seats }: TableRequest): boolean {
    const holders = seats.map((seat): Holder => {
      const level = LEVELS.find((each) => each === seat);
      return level ? { kind: 'bot', level } : OPEN;
    });
    return isRated(game, options, holders);
  }

  tableToReturnTo(): number | null {
    const last = this.club.tables.find(this.store.members.withId(this.me)?.atTable ?? 0);
    if (last && !last.isOver) return last.id;
    const isRunningLive = ({ own, hasBegun, waiting, turnMs }: TableEntry): boolean =>
      own !== null && hasBegun && !waiting && !isCorrespondence(turnMs);
    return this.tables().find(isRunningLive)?.id ?? null;
  }

  settleInLobby(): void {
    this.noteTable(null);
  }

  goTo(id: number | null): void {
    if (id === this.atTable || this.hasEnded) return;
    this.leaveTable(true);
    const table = this.club.tables.find(id ?? 0);
    if (!table) return;
    this.attendance = new Attendance(table, this.me, {
      chat: () => this.chat,
      lookBack: ({ room }, own) => this.rationed((position) => room.finished(position), own),
    });
    this.calledTo.delete(table.id);
    this.noteTable(id);
    table.enter(this);
    if (table.isWaiting && this.attendance?.own !== null) this.club.tell(table, { kind: 'ready' });
  }

  get visit(): Visit | null {
    return this.attendance?.visit ?? null;
  }

  mute(name: string, isMuted: boolean): string {
    const other = this.store.members.named(name);
    if (other.id === this.me) throw new Failure('you cannot mute yourself.');
    this.writing(() => this.club.setMuted(this.me, other.id, isMuted));
    return other.name;
  }

  newLink(): WaysIn {
    this.link = this.club.identity.waysIn(this.writing(() => this.store.members.newCode(this.me)));
    return this.link;
  }

  ratings({ id }: Game): RatingEntry[] {
    return this.store.results.ratings(id);
  }

  history(most?: number): PastMatch[] {
    return this.store.results.history(this.me, most);
  }

  missedResults(): PastMatch[] {
    return this.history(MOST_MISSED_RESULTS).filter(({ endedAt }) => endedAt > this.lastSeenAt);
  }

  headToHead(): HeadToHead[] {
    return this.store.results.headToHead(this.me);
  }

  record(id: number): string {
    const record = this.store.results.record(id);
    if (record) return record;
    throw new Failure(this.club.tables.find(id) ? `the match at table ${id} is not over.` : `there is no match ${id}.`);
  }

  lookBack({ id, seat }: PastMatch): LookBack {
    return this.rationed(() => readRecord(JSON.parse(this.record(id))), [seat]);
  }

  /** Someone with no key has only their personal code to get their name back with. */
  farewell(): string[] {
    return this.link && !this.isRemembered ? ['', ...personalLines(this.link)] : [];
  }

  end(): void {
    this.leaveTable(false);
    this.hasEnded = true;
    this.club.depart(this);
  }

  private get muted(): ReadonlySet<number> {
    return this.club.mutedBy(this.me);
  }

  private get store(): ClubStore {
    return this.club.parts.store;
  }

  private get me(): number {
    if (this.member === null) throw new Failure('you need a name first.');
    return this.member;
  }

  /** An onlooker could tell a player what to play. */
  private hears({ from }: Message): boolean {
    const { attendance } = this;
    return (
      !this.muted.has(from.id) &&
      (!from.isOnlooker || !attendance || attendance.own === null || attendance.table.isOver)
    );
  }

  private leaveTable(hasSeenAll: boolean): void {
    const { attendance } = this;
    this.attendance = null;
    attendance?.end(hasSeenAll);
    attendance?.table.leave(this);
  }

  private noteTable(id: number | null): void {
    quietly(() => this.store.members.noteTable(this.me, id));
  }

  private seatedAt(id: number): ClubTable {
    const table = this.unfinished(id);
    if (seatOf(table.seats, this.me) === null) throw new Failure(`you have no seat at table ${id}.`);
    return table;
  }

  private speaker(isOnlooker: boolean): Speaker {
    return { id: this.me, name: this.club.nameOf(this.me), isOnlooker };
  }

  private unfinished(id: number): ClubTable {
    const table = this.club.tables.find(id);
    if (table && !table.isOver) return table;
    throw new Failure(this.store.results.record(id) ? `the match at table ${id} is over.` : `there is no table ${id}.`);
  }

  private rationed(finished: (position?: number) => Match | null, own: readonly Seat[]): LookBack {
    return lookBackIn({ finished }, own, { mayReview: () => this.club.mayReview(this.me) });
  }

  /** A disk that will not take a change refuses it, and costs nobody their connection. */
  private writing<T>(change: () => T): T {
    try {
      this.club.obeyOwner();
      if (!this.club.present.has(this)) throw new Failure('you are no longer in the club.');
      return change();
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE')) throw error;
      this.club.parts.log(`cannot save: ${causeOf(error)}`);
      throw new Failure(`the club cannot save just now (${causeOf(error)}). Try again later.`);
    }
  }
}
