import type { Searcher } from '../coach/searcher/searcher.ts';
import type { Move, Seat } from '../core/game/game.ts';
import type { Message } from '../core/language/message.ts';
import { IllegalMove } from '../core/match/illegal-move.ts';
import type { Match } from '../core/match/match.ts';
import type { Level } from '../core/match/seats.ts';
import type { Clock } from '../core/util/clock.ts';
import { replaced } from '../core/util/lists.ts';
import type { Analysis } from '../search/analysis/analyse.ts';
import type { RoomEvent } from './presence.ts';
import type { BotSettings } from './room-bots.ts';
import { RoomBots } from './room-bots.ts';
import { SaveQueue } from './save-queue.ts';
import type { Outcome } from './seat-messages.ts';

export interface MatchStore {
  /** Resolves once the match is safe. If it rejects, play pauses until a later try succeeds. */
  save(match: Match): Promise<void>;
}

/** A room's store, searcher and clock. */
export interface RoomParts {
  readonly store: MatchStore;
  readonly searcher: Searcher;
  readonly clock: Clock;
}

export interface RoomSettings extends BotSettings {
  /** For people at different terminals: the seed is a secret until the end. */
  readonly hidesSeed?: boolean;
  /** Whether a match has undo and hints. By default it has none. */
  allowsHelp?(match: Match): boolean;
  /** Whether the bots move without waiting for a screen to be ready. */
  readonly runsByItself?: boolean;
  /** Where to note the positions in which a bot moved for a human, for a store that keeps those. */
  readonly movedByStandIn?: Set<number>;
  /** In a club, once the match is over: who loses it for having left, and what it did to the ratings. */
  result?(): Pick<Outcome, 'left' | 'ratingChanges'>;
}

/** A room that runs by itself saves after this many moves, so that other rooms get their turn. */
const MOST_UNSAVED_MOVES = 16;

/**
 * One match in play: its turns, its bots and its saves. Screens never hold a room, only the feed of a seat in one.
 *
 * Every change is made to a draft, and reaches `match` only once the draft is saved. So no screen can show a move that
 * a crash would lose, and nothing else waits for the disk.
 */
export class Room {
  readonly clock: Clock;
  /** The positions in which a bot moved for a human. */
  readonly movedByStandIn: Set<number>;
  private draft: Match;
  private readonly saves: SaveQueue;
  private readonly bots: RoomBots;
  private readonly listeners = new Set<(event: RoomEvent) => void>();
  /** The bots move until the match reaches this position. */
  private wanted = 0;
  private failure: RoomEvent | null = null;

  constructor(
    public match: Match,
    private readonly parts: RoomParts,
    readonly settings: RoomSettings = {},
  ) {
    const onFault = (error: unknown): void => {
      this.failure = { kind: 'failed', error };
      this.announce(this.failure);
    };
    this.clock = parts.clock;
    this.movedByStandIn = settings.movedByStandIn ?? new Set();
    this.draft = copyOf(match);
    this.bots = new RoomBots(match, parts.searcher, settings, { onReady: () => this.playBots(), onFault });
    this.saves = new SaveQueue(parts.clock, {
      save: () => parts.store.save(this.draft),
      onPause: () => this.announce({ kind: 'paused' }),
      onFault,
    });
    this.change('saved', () => this.bots.think(this.draft));
  }

  get allowsHelp(): boolean {
    return this.settings.allowsHelp?.(this.match) ?? false;
  }

  get saving(): Promise<void> | null {
    return this.saves.saving;
  }

  get paused(): Message | null {
    return this.saves.paused;
  }

  subscribe(listener: (event: RoomEvent) => void): () => void {
    this.listeners.add(listener);
    if (this.failure) listener(this.failure);
    return () => void this.listeners.delete(listener);
  }

  announce(event: RoomEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }

  /** A human's move, or with `byStandIn` one made for them. It is dropped if the match has moved on by its turn to be saved. */
  play(move: Move, byStandIn = false): void {
    const { match } = this;
    const { position } = match;
    const reading = match.read(match.game.writeMove(move));
    if ('refusal' in reading) throw new IllegalMove(reading.refusal);
    this.change('moved', () => {
      if (match !== this.match || position !== this.draft.position || this.draft.over) return false;
      this.apply(move, byStandIn);
      this.applyBotMoves();
    });
  }

  /** Ends the match as it stands. */
  resign(seats: readonly Seat[]): void {
    this.change('moved', () => {
      if (this.draft.over) return false;
      this.draft.resigned = seats;
      this.restartBots();
    });
  }

  advance(position: number): void {
    this.wanted = Math.max(this.wanted, position);
    this.playBots();
  }

  runToEnd(seats: readonly Seat[]): void {
    if (!this.match.game.pureLuck) return;
    for (const seat of seats) this.bots.automatic.add(seat);
    this.wanted = Number.POSITIVE_INFINITY;
    this.rethink(seats);
  }

  /** Lets a bot play a human's seat, or with null, gives the seat back. */
  standIn(seat: Seat, level: Level | null): void {
    if (level) this.bots.standIns.set(seat, level);
    else if (!this.bots.standIns.delete(seat)) return;
    this.rethink([seat]);
  }

  rename(seat: Seat, name: string): void {
    const seats = replaced(this.match.seats, seat, { ...this.match.seats[seat], name, unnamed: undefined });
    this.match.seats = this.draft.seats = seats;
    this.change('saved', () => {});
  }

  /** Takes back every move from `position` on. */
  undo(position: number): void {
    const { notes } = this.match;
    if (!this.allowsHelp) return;
    this.change('undone', () => {
      if (position >= this.draft.position) return false;
      this.draft.rewind(position);
      notes.undos = (notes.undos ?? 0) + 1;
      this.restartBots();
    });
  }

  async hint(): Promise<Analysis | null> {
    if (!this.allowsHelp) return null;
    const { notes } = this.match;
    this.change('saved', () => {
      notes.hints = (notes.hints ?? 0) + 1;
    });
    const [analysis] = await Promise.all([this.parts.searcher.analyse(this.match), this.saving]);
    return analysis;
  }

  /** Once the match is over, goes on with another at the same seats. */
  rematch(next: Match): void {
    this.change('rematch', () => {
      if (!this.draft.over) return false;
      this.draft = copyOf(next);
      this.movedByStandIn.clear();
      this.restartBots();
    });
  }

  /** A copy of the match with all its secrets, once it is over. Unless the seed is a secret, the end of a round will do. */
  finished(position = this.match.position): Match | null {
    const { match } = this;
    if (match.over) return match.clone();
    if (this.settings.hidesSeed || !match.ending(null, position)) return null;
    const copy = match.clone();
    copy.rewind(position);
    return copy;
  }

  async close(): Promise<void> {
    this.listeners.clear();
    await this.saves.close();
    this.bots.stop();
  }

  /** `make` changes the draft, and returns false if there was nothing to change. */
  private change(kind: 'saved' | 'moved' | 'undone' | 'rematch', make: () => unknown): void {
    this.saves.add({
      make: () => make() !== false,
      show: () => {
        if (kind === 'rematch') this.match = copyOf(this.draft);
        if (kind === 'rematch' || kind === 'undone') this.wanted = 0;
        const { match, draft } = this;
        if (draft.position < match.position) match.rewind(draft.position);
        for (const { move } of draft.steps.slice(match.position)) match.play(move);
        match.resigned = draft.resigned;
        for (const each of [match, draft]) each.forgetOldStates();
        this.announce({ kind });
        this.playBots();
      },
    });
  }

  private get botMayMove(): boolean {
    return this.bots.ready !== undefined && (this.settings.runsByItself || this.draft.position < this.wanted);
  }

  private playBots(): void {
    if (this.botMayMove) this.change('moved', () => this.applyBotMoves());
  }

  private rethink(seats: readonly Seat[]): void {
    this.change('moved', () => {
      if (seats.includes(this.draft.seatToMove() ?? -1)) this.bots.think(this.draft);
      return this.applyBotMoves();
    });
  }

  private restartBots(): void {
    this.bots.automatic.clear();
    this.bots.think(this.draft);
  }

  /** Moves that follow one another without a wait are saved together. False if there were none. */
  private applyBotMoves(): boolean {
    const { draft, bots } = this;
    const from = draft.position;
    const limit = this.settings.runsByItself ? from + MOST_UNSAVED_MOVES : Number.POSITIVE_INFINITY;
    while (bots.ready && this.botMayMove && draft.position < limit)
      this.apply(bots.ready, bots.standIns.has(draft.seatToMove() ?? -1));
    return draft.position > from;
  }

  private apply(move: Move, byStandIn: boolean): void {
    const { draft } = this;
    if (byStandIn) {
      draft.notes.reseated = true;
      this.movedByStandIn.add(draft.position);
    }
    draft.play(move);
    this.bots.think(draft);
  }
}

/** A copy that shares the match's notes, which are no part of the play. */
const copyOf = (match: Match): Match => Object.assign(match.clone(), { notes: match.notes });
