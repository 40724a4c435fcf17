import type { Analysis } from '../bots/analysis/analyse.ts';
import { searches } from '../bots/levels.ts';
import type { Mover } from '../bots/lineup.ts';
import { Lineup, moverFor, unlessForced } from '../bots/lineup.ts';
import { strategyOf } from '../catalogue.ts';
import type { Move, Seat } from '../games/game.ts';
import { dailyOf } from '../match/daily.ts';
import { Match } from '../match/match.ts';
import type { Level } from '../match/seats.ts';
import { Saver } from '../store/saver.ts';
import { freshSeed, secretSeed } from '../tiles/shuffle.ts';
import { BotThread } from './bot-thread.ts';
import { HardsGame } from './hards-game.ts';
import type { RoomEvent } from './live-seat.ts';

export interface RoomSettings {
  readonly botTimeout: number;
  /** Where to save, besides the data folder. */
  readonly file?: string;
  /** For people at different terminals: the seed is a secret until the end, and there is no undo and no hint. */
  readonly fairPlay?: boolean;
  onBotStderr?(text: string): void;
}

/** One match in play: its turns, its bots and its saves. Screens never hold a room, only a seat in one. */
export class Room {
  saver: Saver;
  readonly fairPlay: boolean;
  /** In a daily match: `hard`'s game on the same deals. */
  hardsGame: HardsGame | null;
  private readonly thread = new BotThread();
  private readonly lineup: Lineup;
  private readonly listeners = new Set<(event: RoomEvent) => void>();
  /** The bot on turn thinks at once, and its move waits here until a screen is ready for it. */
  private pending: { move?: Move } | null = null;
  private wanted = 0;
  /** Humans who have asked for their turns to be played for them. */
  private readonly automatic = new Set<Seat>();
  /** The bots that play for absent guests. */
  private readonly standIns = new Map<Seat, Mover>();
  private failure: RoomEvent | null = null;

  constructor(
    public match: Match,
    { botTimeout, file, fairPlay = false, onBotStderr = () => {} }: RoomSettings,
  ) {
    this.fairPlay = fairPlay;
    this.hardsGame = dailyOf(match.notes.id) && new HardsGame(match);
    this.saver = new Saver(match, file);
    this.saver.save();
    this.lineup = new Lineup(match.seats, (level) => this.builtIn(level), botTimeout, onBotStderr);
    this.think();
  }

  /** Why there is no undo and no hint, if there is none. */
  get noAssistance(): 'hosted' | 'daily' | null {
    return this.fairPlay ? 'hosted' : dailyOf(this.match.notes.id)?.firstTry ? 'daily' : null;
  }

  subscribe(listener: (event: RoomEvent) => void): () => void {
    this.listeners.add(listener);
    if (this.failure) listener(this.failure);
    return () => void this.listeners.delete(listener);
  }

  play(move: Move): void {
    this.match.play(move);
    this.hardsGame?.start();
    this.think();
    this.playBots(true);
  }

  advance(position: number): void {
    this.wanted = Math.max(this.wanted, position);
    this.playBots(false);
  }

  runToEnd(seats: readonly Seat[]): void {
    if (!this.match.game.pureLuck) return;
    for (const seat of seats) this.automatic.add(seat);
    if (!this.pending) this.think();
    this.advance(Number.POSITIVE_INFINITY);
  }

  /** Lets a bot play a human's seat, or with null, gives the seat back. */
  standIn(seat: Seat, level: Level | null): void {
    const changes = level !== null || this.standIns.has(seat);
    if (level) this.standIns.set(seat, this.builtIn(level));
    else this.standIns.delete(seat);
    if (!changes || seat !== this.match.seatToMove()) return;
    this.think();
    this.playBots(false);
  }

  undo(wasAsked: (position: number) => boolean): boolean {
    if (this.noAssistance) return false;
    const { match } = this;
    const { steps, notes } = match;
    const choice = steps.findLastIndex((_, position) => wasAsked(position) && match.legal(position).length > 1);
    const position = choice >= 0 ? choice : steps.findLastIndex((_, earlier) => wasAsked(earlier));
    if (position < 0) return false;
    match.rewind(position);
    notes.undos = (notes.undos ?? 0) + 1;
    this.restart('undone');
    return true;
  }

  async hint(): Promise<Analysis | null> {
    if (this.noAssistance) return null;
    const { notes } = this.match;
    notes.hints = (notes.hints ?? 0) + 1;
    this.saver.save();
    return this.thread.analyse(this.match);
  }

  /** The bots stay in their seats. The new match is saved in the data folder alone, so the last one's file stays as it is. */
  rematch(sameDeal: boolean): void {
    if (!this.match.over) return;
    const { game, options, seats, seed, shuffles, notes } = this.match;
    const deal = sameDeal ? { seed, shuffles: shuffles.given } : { seed: this.fairPlay ? secretSeed() : freshSeed() };
    this.match = new Match({ game, options, seats, ...deal });
    if (sameDeal && dailyOf(notes.id)) this.match.notes.peeked = true;
    this.hardsGame?.stop();
    this.hardsGame = null;
    this.saver = new Saver(this.match);
    this.restart('rematch');
  }

  async close(): Promise<void> {
    this.pending = null;
    this.listeners.clear();
    this.thread.stop();
    this.hardsGame?.stop();
    await this.lineup.stop();
  }

  private restart(kind: 'undone' | 'rematch'): void {
    this.wanted = 0;
    this.automatic.clear();
    this.think();
    this.saver.save();
    this.announce({ kind });
  }

  private builtIn(level: Level): Mover {
    const { game } = this.match;
    return searches(game, level) ? unlessForced((match) => this.thread.move(match)) : moverFor(strategyOf(game), level);
  }

  private think(): void {
    const { match } = this;
    const seat = match.seatToMove();
    const choice =
      seat === null
        ? undefined
        : this.automatic.has(seat)
          ? match.legal()[0]
          : (this.standIns.get(seat) ?? this.lineup.movers[seat])?.(match);
    if (!(choice instanceof Promise)) {
      this.pending = choice ? { move: choice } : null;
      return;
    }
    const pending: { move?: Move } = {};
    this.pending = pending;
    // After an undo, the answer is to a question that no longer stands.
    choice
      .then((move) => {
        pending.move = move;
        if (this.pending === pending) this.playBots(false);
      })
      .catch((error: unknown) => {
        if (this.pending !== pending) return;
        this.failure = { kind: 'failed', error };
        this.announce(this.failure);
      });
  }

  /** Moves that follow one another without a wait are saved together. */
  private playBots(changed: boolean): void {
    const { match } = this;
    const from = match.position;
    while (this.pending?.move && match.position < this.wanted) {
      if (this.standIns.has(match.seatToMove() ?? -1)) match.notes.reseated = true;
      match.play(this.pending.move);
      this.think();
    }
    if (!changed && match.position === from) return;
    this.saver.save();
    match.forgetOldStates();
    this.announce({ kind: 'moved' });
  }

  announce(event: RoomEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
