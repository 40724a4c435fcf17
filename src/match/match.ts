import { type Ending, type Game, hasRounds, type Pile, type Seat, type View } from '../games/game.ts';
import type { Reading } from '../games/notation.ts';
import { readMove } from '../games/notation.ts';
import type { Options } from '../games/options.ts';
import type { Tile } from '../tiles/tile.ts';
import { diceFor, hashSeed } from './dice.ts';
import type { Occupant } from './seats.ts';
import { Shuffles } from './shuffles.ts';
import type { Sighting, Turn } from './turn.ts';

export interface Setup {
  readonly game: Game;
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
  /** Top-level keys that we do not know, each with its value as JSON, kept for whoever wrote them. */
  extras?: ReadonlyMap<string, string>;
}

export interface Step {
  readonly seat: Seat;
  readonly move: unknown;
}

interface Taken extends Step {
  readonly before: unknown;
  readonly shufflesBefore: number;
}

/**
 * A match is its set-up and its moves. It keeps every state on the way, so undo, replay and review all come down to
 * looking at an earlier `position`: the number of moves made by then. Left out, that means now.
 */
export class Match {
  readonly game: Game;
  readonly options: Options;
  readonly seed: string;
  readonly shuffles: Shuffles;
  seats: readonly Occupant[];
  notes: Notes = {};

  private readonly taken: Taken[] = [];
  private readonly seedHash: number;
  private state: unknown;

  constructor({ game, options, seed, seats, shuffles = [] }: Setup) {
    this.game = game;
    this.options = options;
    this.seed = seed;
    this.seats = seats;
    this.seedHash = hashSeed(seed);
    this.shuffles = new Shuffles(seed, shuffles);
    this.state = game.start(options, this.shuffles.shuffle);
  }

  get steps(): readonly Step[] {
    return this.taken;
  }

  get position(): number {
    return this.taken.length;
  }

  get over(): boolean {
    return this.seatToMove() === null;
  }

  seatToMove(position = this.position): Seat | null {
    return this.game.turn(this.stateAt(position));
  }

  legal(position = this.position): readonly unknown[] {
    return this.game.legal(this.stateAt(position));
  }

  view(seat: Seat | null, position = this.position): View {
    return this.game.view(this.stateAt(position), seat);
  }

  winners(position = this.position): readonly Seat[] {
    return this.seatToMove(position) === null ? this.game.winners(this.stateAt(position)) : [];
  }

  /** How many sides share the win. */
  get winningSides(): number {
    return new Set(this.winners().map((seat) => this.game.sideOf(this.options, seat))).size;
  }

  concealed(position = this.position): readonly Pile[] {
    return this.game.concealed(this.stateAt(position));
  }

  /** The round that was ended by the move leading to `position`, if one was. */
  ending(seat: Seat | null, position = this.position): Ending | null {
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

  turn(position = this.position): Turn {
    const seat = this.seatToMove(position);
    if (seat === null) throw new RangeError('the match is over');
    return {
      seat,
      view: this.view(seat, position),
      legal: this.legal(position),
      dice: diceFor(this.seedHash, seat, position),
      history: () => this.sightings(seat, position),
    };
  }

  /** Reads a move from a file, a person or an outside bot, and checks it against the rules. */
  read(text: string): Reading {
    if (this.over) return { refusal: { code: 'over', message: 'the match is already over' } };
    return readMove(this.game, this.state, text);
  }

  /** Takes a move from `legal` or `read`. */
  play(move: unknown): void {
    const seat = this.seatToMove();
    if (seat === null) throw new RangeError('the match is over');
    const step = { seat, move, before: this.state, shufflesBefore: this.shuffles.used.length };
    this.state = this.game.apply(this.state, move, this.shuffles.shuffle);
    this.taken.push(step);
  }

  /** Takes back every move from `position` on. */
  rewind(position: number): void {
    const { before, shufflesBefore } = this.taken[position];
    this.state = before;
    this.shuffles.used.length = shufflesBefore;
    this.taken.length = position;
  }

  private stateAt(position: number): unknown {
    return position === this.taken.length ? this.state : this.taken[position].before;
  }

  private sightings(watcher: Seat, position: number): Sighting[] {
    const start = this.roundStart(position);
    return this.taken
      .slice(start, position)
      .map(({ seat, move, before }) => ({ view: this.game.view(before, watcher), seat, move }));
  }
}
