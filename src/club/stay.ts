import type { Game, Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Level } from '../match/seats.ts';
import { readRecord } from '../records/read-record.ts';
import type { ChatSeat, Speaker } from '../room/chat.ts';
import type {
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
} from '../ui/club/lobby.ts';
import { personalLines } from '../ui/club/lobby-text.ts';
import type { LookBack } from '../ui/live-match/Play.tsx';
import type { Credentials } from '../ui/sessions/connection.ts';
import { lookBackIn } from '../ui/sessions/look-back.tsx';
import { causeOf, errorCode, Failure, quietly } from '../util/errors.ts';
import { counted } from '../util/text.ts';
import type { Club, Present } from './club.ts';
import type { ClubTable } from './club-table.ts';
import type { ClubStore } from './store/club-store.ts';
import { setupFor } from './table-request.ts';

/** One connection's time in the club: all that a member may see and do there. */
export class Stay implements Lobby, Present {
  member: number | null;
  readonly chat: ChatSeat;
  /** The table that is on this connection's screen. */
  private visiting: { readonly id: number; leave(): void } | null = null;

  private readonly listeners = new Set<(event: LobbyEvent) => void>();

  constructor(
    private readonly club: Club,
    private readonly who: Credentials,
    readonly putOut: Present['putOut'],
  ) {
    this.member = this.store.members.behind(who)?.id ?? null;
    this.chat = club.chat.seatFor(
      () => this.speaker(),
      ({ from }) => !this.muted.has(from.id),
    );
    club.arrive(this);
  }

  get atTable(): number | null {
    return this.visiting?.id ?? null;
  }

  get clubName(): string {
    return this.club.name;
  }

  get name(): string | null {
    return this.member === null ? null : this.club.nameOf(this.member);
  }

  get canReturn(): boolean {
    return this.store.members.canReturn(this.me);
  }

  subscribe(listener: (event: LobbyEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  hear(event: LobbyEvent): void {
    if (event.kind === 'said' && !this.chat.hears(event.message)) return;
    for (const listener of [...this.listeners]) quietly(() => listener(event));
  }

  takeName(name: string): void {
    const { club } = this;
    const { clock, limits } = club.parts;
    const { members } = this.store;
    this.writing(() => {
      if (this.member !== null) return club.rename(this.member, name);
      // The same key or browser may have joined on another connection meanwhile.
      const known = members.behind(this.who)?.id;
      if (known === undefined && members.all().length >= limits.members)
        throw new Failure(`the club is full, with ${counted(limits.members, 'member')}.`);
      this.member = known ?? members.add(name, this.who.device, clock.now());
      club.arrive(this);
    });
  }

  tables(): TableEntry[] {
    return this.club.tables.unfinished.map((table) => table.entryFor(this.me, this.club.nameOf));
  }

  table(id: number): TableEntry | undefined {
    return this.club.tables.find(id)?.entryFor(this.me, this.club.nameOf);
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
    this.writing(() => this.club.tables.join(this.unfinished(id), this.me));
  }

  stand(id: number): void {
    this.writing(() => this.club.tables.stand(this.unfinished(id), this.me));
  }

  fillWithBots(id: number, level: Level): void {
    const table = this.unfinished(id);
    if (table.seatOf(this.me) === null) throw new Failure(`you have no seat at table ${id}.`);
    this.writing(() => this.club.tables.fillWithBots(table, level));
  }

  visit(id: number): Visit | null {
    const table = this.club.tables.find(id);
    if (!table?.play) return null;
    const { play, seedHash } = table;
    const own = [table.seatOf(this.me)].filter((seat) => seat !== null);
    this.visiting?.leave();
    table.visitors++;
    const departures = own.map((seat) => play.shared.arrive(seat));
    const visiting = {
      id,
      leave: (): void => {
        if (this.visiting !== visiting) return;
        this.visiting = null;
        table.visitors--;
        for (const depart of departures) depart();
      },
    };
    this.visiting = visiting;
    return {
      seat: play.shared.seatFor({
        own,
        speaker: () => this.speaker(own.length === 0),
        mutes: (from) => this.muted.has(from.id),
      }),
      lookBack: this.rationed((position) => play.room.finished(position), own),
      club: {
        seedHash,
        result: () => ({ changes: play.ratingChanges, leavers: play.leavers }),
      },
      rematch: () => table.rematch,
      leave: visiting.leave,
    };
  }

  mute(name: string, isMuted: boolean): string {
    const other = this.store.members.named(name);
    if (other.id === this.me) throw new Failure('you cannot mute yourself.');
    this.writing(() => this.club.setMuted(this.me, other.id, isMuted));
    return other.name;
  }

  newLink(): WaysIn {
    return this.club.waysIn(this.writing(() => this.store.members.newCode(this.me)));
  }

  ratings({ id }: Game): RatingEntry[] {
    return this.store.results.ratings(id);
  }

  history(): PastMatch[] {
    return this.store.results.history(this.me);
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

  /** Someone with no key and no code would never get their name back. */
  farewell(): string[] {
    return quietly(() => (this.member === null || this.canReturn ? [] : ['', ...personalLines(this.newLink())])) ?? [];
  }

  end(): void {
    this.visiting?.leave();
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

  private speaker(isOnlooker = false): Speaker {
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
