import type { Move } from '../game/game.ts';
import { type Ending, type Game, hasRounds, type Pile, type Seat, sidesOf, type View } from '../game/game.ts';
import type { Reading } from '../game/notation.ts';
import { readMove } from '../game/notation.ts';
import type { Options } from '../game/options.ts';
import type { Tile } from '../tiles/tile.ts';
import { allBest } from '../util/lists.ts';
import { IllegalMove } from './illegal-move.ts';
import { m } from './messages.en.ts';
import { hashSeed, rngFor } from './move-rng.ts';
import { isHuman, type Occupant } from './seats.ts';
import { Shuffles } from './shuffles.ts';
import type { Observation, Turn } from './turn.ts';

export interface Setup<V extends View = View, M extends Move = Move> {
  readonly game: Game<Options, unknown, M, V>;
  readonly options: Options;
  readonly seed: string;
  readonly seats: readonly Occupant[];
  /** Outcomes that win over the seed's. */
  readonly shuffles?: readonly (readonly Tile[])[];
}

/** What a record holds besides the play. */
export interface Notes {
  id?: string;
  startedAt?: string;
  undos?: number;
  hints?: number;
  /** Whether a seat changed hands in mid-match. */
  reseated?: boolean;
  /** Whether hidden tiles were looked at, in a replay, while it was in play. */
  peeked?: boolean;
  /** Top-level keys that we do not know, each with its value as JSON, kept for whoever wrote them. */
  extras?: ReadonlyMap<string, string>;
}

export interface Step<M extends Move = Move> {
  readonly seat: Seat;
  readonly move: M;
}

/** How many of a long match's states are kept, and how far apart those before them are. */
const RECENT_STATES = 64;

/**
 * A match is its set-up and its moves. It keeps every state on the way, so undo, replay and review all come down to
 * looking at an earlier `position`: the number of moves made by then. Left out, that means now.
 */
export class Match<V extends View = View, M extends Move = Move> {
  readonly game: Game<Options, unknown, M, V>;
  readonly options: Options;
  readonly seed: string;
  readonly shuffles: Shuffles;
  seats: readonly Occupant[];
  notes: Notes = {};
  /** The seats whose resignation ended the match after its last move. */
  resigned: readonly Seat[] = [];

  private readonly taken: Step<M>[] = [];
  /** By position: the state, and how many shuffles had been used. */
  private readonly states: unknown[];
  private readonly shufflesUsed: number[];
  /** The states before this position have been thinned out. */
  private thinnedTo = 0;
  private readonly seedHash: number;
  /** The legal moves now, once they have been asked for. */
  private listed: readonly M[] | null = null;

  constructor({ game, options, seed, seats, shuffles = [] }: Setup<V, M>) {
    this.game = game;
    this.options = options;
    this.seed = seed;
    this.seats = seats;
    this.seedHash = hashSeed(seed);
    this.shuffles = new Shuffles(seed, shuffles);
    this.states = [game.start(options, this.shuffles.shuffle)];
    this.shufflesUsed = [this.shuffles.used.length];
  }

  get steps(): readonly Step<M>[] {
    return this.taken;
  }

  get position(): number {
    return this.taken.length;
  }

  get over(): boolean {
    return this.seatToMove() === null;
  }

  seatToMove(position = this.position): Seat | null {
    return this.isResignedAt(position) ? null : this.game.turn(this.stateAt(position));
  }

  legal(position = this.position): readonly M[] {
    if (position !== this.position) return this.game.legal(this.stateAt(position));
    if (this.isResignedAt(position)) return [];
    this.listed ??= this.game.legal(this.stateAt(position));
    return this.listed;
  }

  view(seat: Seat | null, position = this.position): V {
    return this.game.view(this.stateAt(position), seat);
  }

  winners(position = this.position): readonly Seat[] {
    if (this.isResignedAt(position)) return this.winnersWithout(this.resigned);
    return this.seatToMove(position) === null ? this.game.winners(this.stateAt(position)) : [];
  }

  /** How well each seat stands now. Higher is better, and a win by the rules is above any score. */
  merits(): number[] {
    const { game } = this;
    const state = this.states[this.position];
    const winners = game.turn(state) === null ? game.winners(state) : [];
    return this.view(null).scores.map((score, seat) =>
      winners.includes(seat) ? Number.POSITIVE_INFINITY : score * (game.lowWins ? -1 : 1),
    );
  }

  /** Whoever has `left` loses. If that is all the people of a side, the best of the other sides wins. */
  winnersWithout(left: readonly Seat[]): Seat[] {
    const hasStayed = (seat: Seat): boolean => !left.includes(seat);
    const sides = sidesOf(this.game, this.options).filter(
      (side) => side.every(hasStayed) || side.some((seat) => hasStayed(seat) && isHuman(this.seats[seat])),
    );
    const merits = this.merits();
    return allBest(sides, ([seat]) => merits[seat])
      .flat()
      .filter(hasStayed)
      .sort((a, b) => a - b);
  }

  /** How many sides these seats make. */
  sidesAmong(seats: readonly Seat[]): number {
    const sideOf = (seat: Seat): number => this.game.sideOf(this.options, seat);
    return seats.filter((seat) => seats.find((first) => sideOf(first) === sideOf(seat)) === seat).length;
  }

  concealed(position = this.position): readonly Pile[] {
    return this.game.concealed(this.stateAt(position));
  }

  /** The round that was ended by the move leading to `position`, if one was. */
  ending(seat: Seat | null, position = this.position): Ending<V> | null {
    const ending = position > 0 ? this.game.ending?.(this.stateAt(position), seat) : null;
    return ending && ending.view.round === this.view(null, position - 1).round ? ending : null;
  }

  /** The position at which the round of `position` was dealt. */
  roundStart(position = this.position): number {
    if (!hasRounds(this.game)) return 0;
    const { round } = this.view(null, position);
    let start = position;
    while (start > 0 && this.view(null, start - 1).round === round) start--;
    return start;
  }

  turn(position = this.position): Turn<V, M> {
    const seat = this.seatToMove(position);
    if (seat === null) throw new RangeError('the match is over');
    return {
      seat,
      view: this.view(seat, position),
      legal: this.legal(position),
      rng: rngFor(this.seedHash, seat, position),
      history: () => this.observations(seat, this.roundStart(position), position),
    };
  }

  /** The moves between two positions, as `watcher` saw them. */
  observations(watcher: Seat, from: number, to: number): Observation<V, M>[] {
    return this.taken.slice(from, to).map((step, offset) => ({ view: this.view(watcher, from + offset), ...step }));
  }

  /** Reads a move from a file, a person or an outside bot, and checks it against the rules. */
  read(text: string): Reading<M> {
    if (this.over) return { refusal: { code: 'over', message: m.alreadyOver } };
    return readMove(this.game, this.states[this.position], text);
  }

  /** Throws an `IllegalMove`, and changes nothing, if the rules refuse it. */
  playText(text: string): void {
    const reading = this.read(text);
    if ('refusal' in reading) throw new IllegalMove(reading.refusal);
    this.apply(reading.move);
  }

  /** The same. A move that did not come from `legal` is checked as it would be read back from the record. */
  play(move: M): void {
    if (this.listed?.includes(move) && this.resigned.length === 0) this.apply(move);
    else this.playText(this.game.writeMove(move));
  }

  /** Takes back every move from `position` on. */
  rewind(position: number): void {
    this.stateAt(position);
    if (position < this.position) this.resigned = [];
    this.thinnedTo = Math.min(this.thinnedTo, position);
    this.taken.length = position;
    this.states.length = position + 1;
    this.shufflesUsed.length = position + 1;
    this.shuffles.used.length = this.shufflesUsed[position];
    this.listed = null;
  }

  /** States are never changed in place, so the copy shares them. */
  clone(): Match<V, M> {
    const { game, options, seed, seats, shuffles } = this;
    const copy = new Match({ game, options, seed, seats, shuffles: shuffles.given });
    copy.notes = { ...this.notes };
    copy.resigned = this.resigned;
    Object.assign(copy.taken, this.taken);
    Object.assign(copy.states, this.states);
    Object.assign(copy.shufflesUsed, this.shufflesUsed);
    Object.assign(copy.shuffles.used, shuffles.used);
    return copy;
  }

  /** Keeps a long match's memory flat. A state that is wanted again is worked out from the last one that was kept. */
  forgetOldStates(): void {
    for (; this.thinnedTo < this.position - RECENT_STATES; this.thinnedTo++) {
      if (this.thinnedTo % RECENT_STATES !== 0) this.states[this.thinnedTo] = undefined;
    }
  }

  private isResignedAt(position: number): boolean {
    return this.resigned.length > 0 && position === this.position;
  }

  private stateAt(position: number): unknown {
    const { states } = this;
    if (states[position] !== undefined || !this.taken[position]) return states[position];
    const kept = position - (position % RECENT_STATES);
    this.thinnedTo = Math.min(this.thinnedTo, kept);
    for (let at = kept; at < position; at++) {
      states[at + 1] ??= this.game.apply(states[at], this.taken[at].move, this.shuffles.shuffle);
    }
    return states[position];
  }

  private apply(move: M): void {
    const state = this.states[this.position];
    const seat = this.game.turn(state);
    if (seat === null) throw new RangeError('the match is over');
    this.states.push(this.game.apply(state, move, this.shuffles.shuffle));
    this.shufflesUsed.push(this.shuffles.used.length);
    this.taken.push({ seat, move });
    this.listed = null;
  }
}
