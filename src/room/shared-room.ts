import type { Seat } from '../core/game/game.ts';
import { asName } from '../core/match/player-names.ts';
import type { Level } from '../core/match/seats.ts';
import { humanSeats, PLACEHOLDERS } from '../core/match/seats.ts';
import { isDecisionAt } from '../games/decisions.ts';
import { strategyOf } from '../games/strategies.ts';
import type { ChatSeat } from './chat.ts';
import { Chat } from './chat.ts';
import type { Company, News, Presence } from './presence.ts';
import type { Room } from './room.ts';
import type { Timing } from './turn-timer.ts';
import { TurnTimer } from './turn-timer.ts';
import { nameToSend } from './wording.ts';

export interface SharingRules {
  /** Who plays for someone who is absent, or out of time. */
  readonly standIn: Level;
  /** Without this, play starts when every guest has arrived. */
  readonly timing?: Timing;
  /** Starts the next match, once all have agreed. Left out, there are no rematches. */
  rematch?(): void;
  /** By seat: the matches won so far, at a table that goes on from an earlier sitting. */
  readonly wins?: readonly number[];
  /** True if it has dealt with a seat's clock running out, so that no move is made for it. */
  onTimeout?(seat: Seat): boolean;
  /** Whether a guest's name could be taken for one of the others. */
  couldPassFor?(name: string, others: readonly string[]): boolean;
}

const TIMEOUTS_BEFORE_A_STAND_IN = 3;
/** How long someone who has dropped is expected back. */
const RETURN_MS = 10_000;

/** A room with people at several terminals: who is present, their chat, their clock, stand-ins and rematches. */
export class SharedRoom {
  started: boolean;
  readonly presence: Presence[];
  readonly timer: TurnTimer | null;
  private readonly chat: Chat;
  private readonly willing = new Set<Seat>();
  /** By seat: how many connections hold it, and the position since which its timeouts count. */
  private readonly holders: number[];
  private readonly returnedAt: number[];
  /** By seat: the matches won in this room. */
  wins: readonly number[];
  /** The seats that a bot keeps, whoever comes. */
  private readonly vacated = new Set<Seat>();
  private dropped = 0;

  constructor(
    readonly room: Room,
    private readonly rules: SharingRules,
  ) {
    const { seats } = room.match;
    this.wins = rules.wins ?? [];
    this.started = rules.timing !== undefined;
    this.presence = seats.map(({ guest }) => (guest ? 'expected' : 'here'));
    [this.holders, this.returnedAt] = [seats.map(() => 0), seats.map(() => 0)];
    this.chat = new Chat(room.clock, (message) => room.announce({ kind: 'said', message }));
    this.timer = rules.timing ? new TurnTimer(room, rules.timing, (seat) => this.timeOut(seat)) : null;
    room.subscribe(({ kind }) => kind === 'moved' && room.match.over && this.countWin());
  }

  /** Marks a seat's player as present, until the function that it returns is called. One who `hasDropped` did not mean to go. */
  arrive(seat: Seat): (hasDropped?: boolean) => void {
    this.holders[seat]++;
    this.reclaim(seat);
    return (hasDropped) => {
      if (hasDropped) this.awaitReturn();
      if (--this.holders[seat] > 0) return;
      this.willing.delete(seat);
      if (this.presence[seat] === 'here') this.mark(seat, 'away');
    };
  }

  get company(): Company {
    const { started, timer, wins } = this;
    const clock = timer && { turnMs: timer.timing.turnMs, leftMs: timer.leftMs, isRunning: timer.isRunning };
    return {
      started,
      wins,
      clock,
      awaitsAReturn: this.dropped > 0,
      presence: [...this.presence],
      willing: [...this.willing],
    };
  }

  get hasRematches(): boolean {
    return this.rules.rematch !== undefined;
  }

  /** The first of the seats speaks, or with none, the host. */
  chatFor([seat]: readonly Seat[]): ChatSeat {
    return this.chat.seatFor(() => ({
      id: seat ?? -1,
      name: nameToSend(this.room.match.seats[seat]?.name ?? PLACEHOLDERS.host, seat),
    }));
  }

  /** Hands an absent player's seat to a bot, or takes it back. */
  toggleBot(seat: Seat): boolean {
    const presence = this.presence[seat];
    if (presence === undefined || presence === 'here') return false;
    this.mark(seat, presence === 'bot' ? 'away' : 'bot');
    return true;
  }

  /** Hands a seat to a bot for good. */
  vacate(seat: Seat): void {
    if (this.vacated.has(seat)) return;
    this.vacated.add(seat);
    this.presence[seat] = 'bot';
    this.room.standIn(seat, this.rules.standIn);
    this.tell(seat, 'resigned');
  }

  private awaitReturn(): void {
    this.dropped++;
    this.room.clock.after(RETURN_MS, () => {
      this.dropped--;
      this.room.announce({ kind: 'gone' });
    });
  }

  /** Takes a seat back from a bot that stands in. */
  reclaim(seat: Seat): void {
    if (this.presence[seat] === 'here' || this.vacated.has(seat)) return;
    if (this.presence[seat] === 'bot') this.returnedAt[seat] = this.room.match.position;
    this.mark(seat, 'here');
  }

  private mark(seat: Seat, presence: Presence): void {
    const isBack = presence === 'here' && this.presence[seat] === 'bot';
    this.presence[seat] = presence;
    this.started ||= this.presence.every((each) => each === 'here' || each === 'bot');
    this.room.standIn(seat, presence === 'bot' ? this.rules.standIn : null);
    this.tell(seat, isBack ? 'back' : presence);
    this.rematchIfAgreed();
  }

  private timeOut(seat: Seat): void {
    const { room } = this;
    const { match, saving } = room;
    if (saving) {
      // What is being saved may be this seat's move, made just in time.
      const { position } = match;
      void saving.then(() =>
        room.clock.after(0, () => match.position === position && !match.over && this.timeOut(seat)),
      );
      return;
    }
    if (this.rules.onTimeout?.(seat)) return;

    let inARow = 1;
    for (let position = match.position - 1; position >= this.returnedAt[seat]; position--) {
      if (match.steps[position].seat !== seat) continue;
      if (room.movedByStandIn.has(position)) inARow++;
      else if (!room.settings.playsForcedMoves || isDecisionAt(match, position)) break;
    }
    this.tell(seat, 'timeout');
    room.play(strategyOf(match.game).choose(this.rules.standIn, match.turn()), true);
    if (inARow >= TIMEOUTS_BEFORE_A_STAND_IN) this.mark(seat, 'bot');
  }

  /** Only someone who has no name yet may choose one. */
  rename(seat: Seat, typed: string): boolean {
    const { seats } = this.room.match;
    const name = asName(typed);
    if (name === null || !seats[seat]?.unnamed) return false;
    if (
      this.rules.couldPassFor?.(
        name,
        seats.map((other) => other.name),
      )
    )
      return false;
    this.room.rename(seat, name);
    this.tell(seat, 'renamed');
    return true;
  }

  private countWin(): void {
    const { match } = this.room;
    const winners = match.sidesAmong(match.winners()) === 1 ? match.winners() : [];
    this.wins = match.seats.map((_, seat) => (this.wins[seat] ?? 0) + Number(winners.includes(seat)));
  }

  agreeToRematch(seats: readonly Seat[]): void {
    if (!this.room.match.over || seats.length === 0 || this.willing.has(seats[0])) return;
    for (const seat of seats) this.willing.add(seat);
    this.tell(seats[0], 'willing');
    this.rematchIfAgreed();
  }

  private rematchIfAgreed(): void {
    const people = humanSeats(this.room.match.seats).filter((seat) => this.presence[seat] !== 'bot');
    if (!this.rules.rematch || this.willing.size === 0 || !people.every((seat) => this.willing.has(seat))) return;
    this.willing.clear();
    this.rules.rematch();
  }

  private tell(seat: Seat, what: News['what']): void {
    this.room.announce({ kind: 'news', seat, what });
  }
}
