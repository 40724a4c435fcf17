import type { LanguageId } from '../../core/language/languages.ts';
import { english } from '../../core/language/message.ts';
import { causeOf, errorCode, Failure, quietly } from '../../core/util/errors.ts';
import type { ChatLine, ChatSeat } from '../../room/chat.ts';
import { m } from '../../room/club.en.ts';
import type { Command, Handlers, Reply } from '../../room/feed.ts';
import { FeedSource } from '../../room/feed.ts';
import type {
  LobbyCommands,
  LobbyEvent,
  LobbySnapshot,
  MemberEntry,
  Place,
  TableEntry,
} from '../../room/lobby-messages.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import type { WaysIn } from '../../room/ways-in.ts';
import type { Credentials } from '../credentials.ts';
import type { Club, ClubConnection } from './club.ts';
import type { ClubTable } from './club-table.ts';
import { seatOf } from './seating.ts';
import type { ClubStore } from './store/club-store.ts';
import { setupFor } from './table-request.ts';
import { TableSource } from './table-source.ts';

const MOST_MISSED_RESULTS = 3;

const isRunningLive = ({ own, hasBegun, waiting, turnMs }: TableEntry): boolean =>
  own !== null && hasBegun && !waiting && !isCorrespondence(turnMs);

/** Serves the club to one connection: all that a member may see and do there. */
export class LobbySource extends FeedSource<LobbyCommands, LobbySnapshot, LobbyEvent> implements ClubConnection {
  member: number | null;
  signOuts: number;
  isHidden = false;
  private link: WaysIn | null = null;
  private language: LanguageId | null;
  private tableSource: TableSource | null = null;
  private hasEnded = false;
  /** The tables that it has been told are ready, since it was last at each. */
  private readonly calledTo = new Set<number>();
  private readonly lastSeenAt: number;

  constructor(
    private readonly club: Club,
    readonly who: Credentials,
    readonly putOut: ClubConnection['putOut'],
  ) {
    super();
    const { members } = this.store;
    const known = members.behind(who);
    [this.member, this.signOuts] = [known?.id ?? null, known?.signOuts ?? 0];
    this.lastSeenAt = known?.seenAt ?? Number.POSITIVE_INFINITY;
    this.language = known?.language ?? null;
    if (known) quietly(() => members.remember(known.id, who));
    club.arrive(this);
  }

  get atTable(): number | null {
    return this.tableSource?.table.id ?? null;
  }

  hear(message: ChatLine): void {
    if (this.hears(message)) this.tell({ kind: 'said', message });
  }

  see(table: ClubTable): void {
    this.tell({ kind: 'table', table: this.club.entries.of(table, this.me) });
    this.followMatch();
  }

  /** A fault in one member's screen must not reach the club, and so the others. */
  tell(event: LobbyEvent): void {
    if (event.kind === 'news' && event.news.kind === 'ready') {
      if (this.calledTo.has(event.table.id)) return;
      this.calledTo.add(event.table.id);
    }
    quietly(() => this.post(event));
    if (event.kind === 'closed') this.followMatch();
  }

  end(): void {
    this.leaveTable(false);
    this.hasEnded = true;
    this.club.depart(this);
  }

  override async send(command: Command<LobbyCommands>): Promise<Reply> {
    const needsName = this.member === null && !['name', 'language', 'snapshot'].includes(command.kind);
    return needsName ? { refusal: m.needsAName } : super.send(command);
  }

  protected standing(): LobbySnapshot {
    const { club, member, link, store } = this;
    const tables = member === null ? [] : club.tables.unfinished.map((table) => club.entries.of(table, member));
    const last = store.members.withId(member ?? 0)?.atTable;
    const [running, isLast] = [tables.filter(isRunningLive), ({ id }: TableEntry): boolean => id === last];
    return {
      ...{ kind: 'snapshot', clubName: club.identity.name, link, tables },
      name: member === null ? null : club.nameOf(member),
      language: this.language,
      isRemembered: this.who.device !== undefined,
      crowd: member === null ? { names: [], count: 0, isExact: false } : club.crowd,
      place: member === null ? { table: null, match: null, messages: [] } : this.takePlace(),
      returnTo: (running.find(isLast) ?? running.at(0) ?? tables.find(isLast))?.id ?? null,
      missedResults: store.results
        .history(member ?? 0, MOST_MISSED_RESULTS)
        .filter(({ endedAt }) => endedAt > this.lastSeenAt),
    };
  }

  protected readonly handlers: Handlers<LobbyCommands> = {
    name: ({ name }) =>
      this.writing(() => (this.member === null ? this.enrol(name) : this.club.rename(this.member, name))),
    language: ({ id }) => this.noteLanguage(id),
    'push-key': () => this.club.parts.pusher.publicKey(),
    subscribe: (subscription) => this.writing(({ parts }) => parts.pusher.subscribe(this.me, subscription)),
    unsubscribe: ({ endpoint }) => this.writing(() => this.store.subscriptions.remove(this.me, endpoint)),
    hide: ({ isHidden }) => {
      this.isHidden = isHidden;
    },
    open: (request) =>
      this.writing(({ tables, parts }) => tables.open(setupFor(request, this.me, this.store.members, parts.limits)).id),
    rematch: ({ id }) => this.writing(({ tables }) => tables.rematch(id, this.me).id),
    join: ({ id }) => {
      this.calledTo.add(id);
      this.writing(({ tables }) => tables.join(this.unfinished(id), this.me));
    },
    stand: ({ id }) => this.writing(({ tables }) => tables.stand(this.unfinished(id), this.me)),
    start: ({ id, level }) => this.writing(({ tables }) => tables.fillWithBots(this.seatedAt(id), level)),
    resign: async ({ id }) => void (await this.writing(({ tables }) => tables.resign(this.seatedAt(id), [this.me]))),
    abort: ({ id }) => this.writing(({ tables }) => tables.abort(this.seatedAt(id), this.me)),
    'may-abort': ({ id }) => this.club.tables.mayAbort(this.seatedAt(id), this.me),
    go: ({ id }) => this.goTo(id),
    settle: () => this.noteTable(null),
    seat: ({ command }) => this.tableSource?.seatSource?.send(command) ?? { refusal: m.notAtAMatch },
    say: ({ text }) => this.chat.say(text),
    mute: ({ name, isMuted }) => {
      const other = this.store.members.named(name);
      if (other.id === this.me) throw new Failure(m.mutingYourself);
      this.writing((club) => club.setMuted(this.me, other.id, isMuted));
      return other.name;
    },
    link: () => {
      const link = this.writing(({ identity }) => identity.waysIn(this.store.members.newCode(this.me)));
      this.link = link;
      this.tell({ kind: 'link', link });
      return link;
    },
    tables: () =>
      this.club.tables.unfinished.map((table) => ({ ...this.club.entries.of(table, this.me), leftMs: table.leftMs })),
    members: ({ onlyHere }) => this.membersList(onlyHere),
    ratings: ({ game }) => this.store.results.ratings(game),
    history: ({ most }) => this.store.results.history(this.me, most),
    rivals: () => this.store.results.headToHead(this.me),
    record: ({ id }) => {
      const record = this.store.results.record(id);
      if (record) return record;
      throw new Failure(this.club.tables.find(id) ? m.notOver({ id }) : m.noSuchMatch({ id }));
    },
    review: () => this.club.mayReview(this.me),
  };

  private get store(): ClubStore {
    return this.club.parts.store;
  }

  private get me(): number {
    if (this.member === null) throw new TypeError('only a member gets this far');
    return this.member;
  }

  private get chat(): ChatSeat {
    const { table } = this.tableSource ?? {};
    const isOnlooker = (): boolean => table?.isFull === true && this.tableSource?.ownSeat === null;
    return (table?.isFull ? table.chat : this.club.chat).seatFor(
      () => ({ id: this.me, name: this.club.nameOf(this.me), isOnlooker: isOnlooker() }),
      (message) => this.hears(message),
    );
  }

  /** An onlooker could tell a player what to play. */
  private hears({ from }: ChatLine): boolean {
    const { tableSource } = this;
    const isPlaying = tableSource !== null && tableSource.ownSeat !== null && !tableSource.table.isOver;
    return !this.club.mutedBy(this.me).has(from.id) && !(from.isOnlooker && isPlaying);
  }

  private enrol(name: string): void {
    const { club } = this;
    const { clock, limits } = club.parts;
    const { members, database } = this.store;
    // The same key or browser may have joined on another connection meanwhile.
    const known = members.behind(this.who);
    if (!known && members.count >= limits.members) throw new Failure(m.clubFull({ most: limits.members }));
    const [member, code] = database.transaction(() => {
      const id = known?.id ?? members.add(name, this.who.device, clock.now());
      return [id, known ? null : members.newCode(id)] as const;
    });
    [this.member, this.signOuts] = [member, known?.signOuts ?? 0];
    this.link = code === null ? null : club.identity.waysIn(code);
    if (this.language) this.noteLanguage(this.language);
    club.arrive(this);
    this.post(this.standing());
  }

  private membersList(onlyHere = false): MemberEntry[] {
    const { club } = this;
    const muted = club.mutedBy(this.me);
    const places = new Map<number, number | null>();
    for (const { member, atTable } of club.connections)
      if (member !== null) places.set(member, atTable ?? places.get(member) ?? null);
    const away = onlyHere ? [] : this.store.members.all().filter(({ id }) => !places.has(id));
    return [
      ...[...places].map(([id, table]) => ({ name: club.nameOf(id), isHere: true, table, isMuted: muted.has(id) })),
      ...away.map(({ id, name }) => ({ name, isHere: false, table: null, isMuted: muted.has(id) })),
    ];
  }

  goTo(id: number | null): void {
    if (id === this.atTable || this.hasEnded) return;
    const [member, table] = [this.me, this.club.tables.find(id ?? 0)];
    this.leaveTable(true);
    if (table) {
      this.calledTo.delete(table.id);
      this.noteTable(id);
      this.tableSource = new TableSource(table, member);
      table.enter(this);
      if (table.isWaiting && seatOf(table.seats, member) !== null) this.club.tell(table, { kind: 'ready' });
      this.followMatch();
    } else this.tell({ kind: 'place', place: this.takePlace() });
  }

  private followMatch(): void {
    const { tableSource } = this;
    if (!tableSource?.hasChanged) return;
    this.tell({ kind: 'place', place: this.takePlace() });
    tableSource.seatSource?.arrive();
  }

  private takePlace(): Place {
    const { chat } = this;
    const match = this.tableSource?.serve(chat, (message) => this.tell({ kind: 'seat', message })) ?? null;
    return { table: this.atTable, match, messages: chat.messages };
  }

  private leaveTable(hasSeenAll: boolean): void {
    const { tableSource } = this;
    this.tableSource = null;
    tableSource?.end(hasSeenAll);
    tableSource?.table.leave(this);
  }

  private noteLanguage(id: LanguageId): void {
    this.language = id;
    if (this.member !== null) quietly(() => this.store.members.noteLanguage(this.me, id));
  }

  private noteTable(id: number | null): void {
    quietly(() => this.store.members.noteTable(this.me, id));
  }

  private seatedAt(id: number): ClubTable {
    const table = this.unfinished(id);
    if (seatOf(table.seats, this.me) === null) throw new Failure(m.notSeated({ id }));
    return table;
  }

  private unfinished(id: number): ClubTable {
    const table = this.club.tables.find(id);
    if (table && !table.isOver) return table;
    throw new Failure(this.store.results.record(id) ? m.isOver({ id }) : m.noSuchTable({ id }));
  }

  /** A disk that will not take a change refuses it, and costs nobody their connection. */
  private writing<T>(change: (club: Club) => T): T {
    try {
      this.club.applyOwnersChanges();
      if (!this.club.connections.has(this)) throw new Failure(m.noLongerIn);
      return change(this.club);
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE')) throw error;
      this.club.parts.log(`cannot save: ${english(causeOf(error))}`);
      throw new Failure(m.cannotSave({ cause: causeOf(error) }));
    }
  }
}
