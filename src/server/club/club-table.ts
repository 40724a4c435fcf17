import type { Game, Seat } from '../../core/game/game.ts';
import { english } from '../../core/language/message.ts';
import { quietly } from '../../core/util/errors.ts';
import type { TokenBucket } from '../../core/util/token-bucket.ts';
import { gameNamed } from '../../games/catalogue.ts';
import { Chat, type ChatLine } from '../../room/chat.ts';
import type { CallOff } from '../../room/lobby-messages.ts';
import { isCorrespondence } from '../../room/turn-timer.ts';
import { sha256 } from '../codes.ts';
import { faultIn } from '../faults.ts';
import { ClubMatch, type MatchTable } from './club-match.ts';
import type { ClubParts } from './club-parts.ts';
import { isConceded, isEmpty, memberIn, seatsOfKind } from './seating.ts';
import type { Holder, Progress, StoredTable } from './store/tables.ts';
import { lastChoiceOf, storedMatch } from './stored-match.ts';

/** A connection that has a table on its screen. */
export interface TableConnection {
  readonly member: number | null;
  hear(message: ChatLine): void;
}

export interface TableParts extends ClubParts {
  /** By member: how much more they may say, at any table. */
  readonly chatAllowances: Map<number, TokenBucket>;
  /** With `forPlayers`, only the table's own members need know. */
  onChange(forPlayers?: boolean): void;
  callOff(why: CallOff): void;
  /** The table's stored moves cannot be played. */
  onBroken(error: unknown): void;
}

/**
 * A table of the club, and when its match runs. The match is in memory only while someone looks at it or a move is due
 * from a bot, so a table that is waiting, or is played by turns, costs little more than its row.
 */
export class ClubTable implements MatchTable {
  readonly game: Game;
  readonly seedHash: string;
  readonly connections = new Set<TableConnection>();
  play: ClubMatch | null = null;
  /** By `Clock.elapsed`. */
  endedAt: number | null = null;
  /** When `stored.leftMs` was true, by `Clock.elapsed`. */
  private clockReadAt: number;
  private loadedChat: Chat | null = null;
  private isClosed = false;

  constructor(
    public stored: StoredTable,
    private readonly parts: TableParts,
  ) {
    this.game = gameNamed(stored.game);
    this.seedHash = sha256(stored.seed);
    this.clockReadAt = parts.clock.elapsed();
    // Schema 1 did not store whose turn it is.
    if (stored.turn === null && stored.moves > 0)
      this.note({ turn: storedMatch(stored, parts.store).match.seatToMove() });
  }

  get id(): number {
    return this.stored.id;
  }

  get seats(): readonly Holder[] {
    return this.stored.seats;
  }

  get isFull(): boolean {
    return !this.seats.some(isEmpty);
  }

  get hasBegun(): boolean {
    return this.stored.turn !== null;
  }

  get isWaiting(): boolean {
    return this.stored.waitingSince !== null;
  }

  get isOver(): boolean {
    return this.endedAt !== null;
  }

  get isConceded(): boolean {
    return isConceded(this.game, this.stored.options, this.seats);
  }

  /** The members that a waiting table waits for. One whose seat a bot has taken for three timeouts has left it already. */
  get awaited(): Seat[] {
    const absent = seatsOfKind(this.seats, 'member').filter((seat) => !this.isAt(seat));
    const stayers = absent.filter((seat) => !this.stored.standIns.includes(seat));
    return stayers.length > 0 || this.hasAMember ? stayers : absent;
  }

  /** Null while no clock runs. */
  get leftMs(): number | null {
    const { leftMs, turnMs } = this.stored;
    if (this.isWaiting || !this.awaitsAMember) return null;
    if (this.play) return this.play.leftMs;
    return Math.max(0, (leftMs ?? turnMs) - (this.parts.clock.elapsed() - this.clockReadAt));
  }

  get chat(): Chat {
    const { clock, store, chatAllowances } = this.parts;
    this.loadedChat ??= new Chat(clock, (message) => this.pass(message), store.messages.at(this.id), chatAllowances);
    return this.loadedChat;
  }

  /**
   * A match may be called off while it waits, or until every member has made a choice. A match against bots alone may always be dropped. But a member
   * who has walked out, and left their seat to a bot, cannot undo that loss while the others are away.
   */
  mayAbort(seat: Seat): boolean {
    if (!this.hasBegun || this.seats.filter(memberIn).length === 1) return true;
    if (this.isWaiting && !this.stored.standIns.includes(seat)) return true;
    const played = this.play ?? storedMatch(this.stored, this.parts.store);
    return seatsOfKind(this.seats, 'member').some((each) => lastChoiceOf(played, each) < 0);
  }

  enter(connection: TableConnection): void {
    this.connections.add(connection);
    this.settle();
    if (this.isWaiting) this.parts.onChange(true);
  }

  leave(connection: TableConnection): void {
    this.connections.delete(connection);
    if (this.connections.size === 0) this.loadedChat = null;
    this.settle();
    if (this.isWaiting) this.parts.onChange(true);
  }

  save(changes: Partial<StoredTable>, also?: () => void): void {
    const stored = { ...this.stored, ...changes };
    const { database, tables } = this.parts.store;
    database.transaction(() => {
      tables.update(stored);
      also?.();
    });
    this.take(changes);
  }

  /** For what a crash may lose: it holds from now on, and is stored if the disk allows. */
  note(changes: Partial<Progress>): void {
    if (this.isOver || this.isClosed) return;
    this.take(changes);
    quietly(() => this.parts.store.tables.update(this.stored));
  }

  /** If this is lost, the member on turn gains a little time after a crash, and that is all. */
  noteClock(): void {
    const { play } = this;
    if (play) this.note({ leftMs: play.leftMs, standIns: play.standIns });
    else if (this.leftMs !== null) this.note({ leftMs: this.leftMs });
  }

  /** Starts or ends the waiting, and takes the match up or puts it away, to suit who is here and whose turn it is. */
  settle(): void {
    if (!this.isFull || this.isOver || this.isClosed) return;
    const mustWait = this.isWaiting || !this.hasBegun ? this.awaited.length > 0 : !this.hasAMember;
    const changes = !isCorrespondence(this.stored.turnMs) && mustWait !== this.isWaiting;
    if (changes) this.note({ waitingSince: mustWait ? this.parts.clock.now() : null });

    const timer = this.play?.shared.timer;
    if (this.isWaiting) timer?.stop();
    else timer?.start();
    const isDue = this.connections.size > 0 || !this.awaitsAMember || this.leftMs === 0;
    if (this.isConceded || (isDue && !this.isWaiting)) this.takeUp();
    else this.putAway();
    if (changes && !this.isClosed) this.parts.onChange();
  }

  /** Nothing more happens at the table. */
  close(): void {
    this.isClosed = true;
    this.play?.close();
    this.play = null;
  }

  onNoShow(seat: Seat): void {
    this.parts.callOff({ why: 'no-show', name: this.play?.match.seats[seat].name ?? '' });
  }

  onFault(error: unknown): void {
    this.parts.log(`fault at table ${this.id}: ${faultIn(error)}`);
  }

  private get hasAMember(): boolean {
    return seatsOfKind(this.seats, 'member').some((seat) => this.isAt(seat));
  }

  private get awaitsAMember(): boolean {
    const { turn, standIns } = this.stored;
    return turn !== null && this.seats[turn].kind === 'member' && !standIns.includes(turn);
  }

  private isAt(seat: Seat): boolean {
    return [...this.connections].some(({ member }) => member === memberIn(this.seats[seat]));
  }

  private take(changes: Partial<StoredTable>): void {
    this.stored = { ...this.stored, ...changes };
    if ('leftMs' in changes) this.clockReadAt = this.parts.clock.elapsed();
  }

  private pass(message: ChatLine): void {
    if (!this.isOver) quietly(() => this.parts.store.messages.add(this.id, message));
    this.play?.room.announce({ kind: 'said', message });
    for (const connection of this.connections) connection.hear(message);
  }

  private takeUp(): void {
    if (this.play) return;
    const { parts, stored } = this;
    const { clock, log } = parts;
    const contained = (action: () => void) => (): void => {
      try {
        action();
      } catch (error) {
        this.onFault(error);
      }
    };
    const after: typeof clock.after = (milliseconds, action) => clock.after(milliseconds, contained(action));
    // A live table's clock stood still while its match was put away.
    const leftMs = (isCorrespondence(stored.turnMs) ? this.leftMs : stored.leftMs) ?? stored.turnMs;
    try {
      this.play = new ClubMatch(this, { ...parts, clock: { ...clock, after } }, leftMs);
    } catch (error) {
      parts.onBroken(error);
      return;
    }
    const { room, match } = this.play;
    if (!this.hasBegun) {
      log(`table ${this.id} in play: ${match.seats.map(({ name }) => name).join(', ')}`);
      this.note({ turn: match.seatToMove() });
    }
    room.subscribe((event) => {
      if (event.kind === 'failed') this.onFault(event.error);
      if (event.kind === 'news' && ['bot', 'back'].includes(event.what)) this.noteClock();
      if (event.kind === 'paused')
        log(`table ${this.id} ${room.paused ? `is paused: ${english(room.paused)}` : 'goes on'}`);
      if (event.kind === 'moved' && match.over) {
        this.endedAt = clock.elapsed();
        log(`table ${this.id} is over`);
      }
      if (event.kind === 'moved') parts.onChange(!this.isOver);
      if (['moved', 'saved', 'paused'].includes(event.kind)) this.settle();
    });
  }

  /** Whatever is being saved is seen through first. */
  private putAway(): void {
    const { play } = this;
    if (!play || play.room.paused !== null) return;
    if (play.room.saving) void play.room.saving.then(() => this.settle());
    else {
      this.noteClock();
      play.close();
      this.play = null;
    }
  }
}
