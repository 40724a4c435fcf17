import type { Message } from '../language/message.ts';
import type { Someone } from '../language/person.ts';
import type { Domino } from '../tiles/domino.ts';
import type { Shuffle } from '../tiles/shuffle.ts';
import type { Tile } from '../tiles/tile.ts';
import { range } from '../util/lists.ts';
import { m } from './messages.en.ts';
import type { Option, Options, OptionValues } from './options.ts';

/** Counted from 0 in the code, and from 1 wherever a person or another program sees it. */
export type Seat = number;

/** Each game has moves of its own, which `parseMove` and `writeMove` turn into text and back. */
export interface Move {
  readonly kind: string;
}

/** Why a move is not allowed: a code for programs, and the rule for people. */
export interface Refusal {
  readonly code: string;
  readonly message: Message;
  /** For a message about the mover: the same, naming them in place of the seat's number. */
  naming?(who: Someone): Message;
}

export const refusalAbout = (seat: Seat, code: string, naming: (who: Someone) => Message): Refusal => ({
  code,
  message: naming({ name: m.seat({ number: seat + 1 }), isYou: false }),
  naming,
});

/** What a score is counted in. It is an id, as in JSON, and each language has its words for it. */
export type Unit = 'point' | 'mark';

/** All that one seat may know of the position. A game's table, its words and the bots are given nothing else. */
export interface View<O extends Options = Options> {
  /** Whose view it is; null for an onlooker, who sees no hand. */
  readonly seat: Seat | null;
  readonly options: O;
  /** Counted from 1. */
  readonly round: number;
  readonly turn: Seat | null;
  readonly scores: readonly number[];
  readonly hand: readonly Tile[];
}

/** A round as it stood after its last move, with the hands turned up. */
export interface Ending<V extends View = View> {
  readonly view: V;
  readonly hands: readonly (readonly Domino[])[];
}

/** Tiles that lie face down. Those with an owner belong to that seat. */
export interface Pile {
  /** Whether its owner may look at it. */
  readonly inHand?: boolean;
  readonly owner: Seat | null;
  readonly tiles: readonly Tile[];
}

/** The rules of one game, as pure functions over a state `S` that is never changed in place. `M` is a move, `V` a view, and `P` a view as it is published. */
export interface Game<
  O extends Options = Options,
  S = unknown,
  M extends Move = Move,
  V extends View<O> = View<O>,
  P extends object = object,
> {
  readonly id: string;
  readonly name: Message;
  readonly blurb: Message;
  /** Other names that find it, each with the options that it implies. */
  readonly aliases?: Readonly<Record<string, OptionValues>>;
  readonly pureLuck: boolean;
  readonly lowWins: boolean;
  /** What the score is counted in, where that may not be points. */
  unit?(options: O): Unit;

  /** Flags, help, the menu, validation and the record all come from this list. */
  readonly options: readonly Option[];
  /** Fills in the defaults, and throws a `UsageError` for options that cannot work together. */
  settle(given: Partial<O>): O;
  /** Seats with the same side are partners. */
  sideOf(options: O, seat: Seat): number;
  /** The tiles that go into a shuffle, or null where that depends on the play. */
  tilesInShuffle(options: O, index: number): readonly Tile[] | null;
  /** How many of those are dealt, where the rest are never used. */
  tilesInPlay?(options: O): number | undefined;
  /** A shuffle that only settles who starts, and how many of its tiles were turned. */
  readonly cut?: { readonly index: number; turned(view: V): number };
  /** The highest target that is sure to be reached while the match is still short enough to save. */
  highestTarget?(options: O): number;
  /** Whether it is played on a chain of matched tiles, and so can be written on a sheet. */
  readonly playedOnChain?: true;
  /** How many rounds make a match of about five minutes, where that is not two. */
  readonly shortRounds?: number;

  start(options: O, shuffle: Shuffle): S;
  /** Null once the match is over. */
  turn(state: S): Seat | null;
  /** Where two spellings have the same effect, only one need be listed. */
  legal(state: S): readonly M[];
  /** Null for a move that may be played. The match must not be over. */
  refusal(state: S, move: M): Refusal | null;
  /** The move must be one that is not refused. */
  apply(state: S, move: M, shuffle: Shuffle): S;
  /** The match must be over. */
  winners(state: S): readonly Seat[];

  view(state: S, seat: Seat | null): V;
  /** The round that ended last, in games that have rounds. */
  ending?(state: S, seat: Seat | null): Ending<V> | null;
  /** Everything that an onlooker cannot see. Only a replay shows it. */
  concealed(state: S): readonly Pile[];
  /** A view as outside bots receive it. Its shape is public: see docs/outside-bots.md. */
  publish(view: V): P;

  /** Examples of every form of move. */
  readonly notation: readonly string[];
  /** Takes the move's words in lower case. */
  parseMove(words: readonly string[]): M | null;
  writeMove(move: M): string;
}

export const hasRounds = (game: Game): boolean => game.ending !== undefined;

export const shortRoundsOf = (game: Game): number => game.shortRounds ?? 2;

export const seatAfter = (seat: Seat, players: number): Seat => (seat + 1) % players;

export const eachAlone = (_options: Options, seat: Seat): number => seat;

/** In a game for two. */
export const opponentOf = (seat: Seat): Seat => 1 - seat;

/** How many points a seat's side is ahead of the best of the others. */
export function leadOf(
  rules: Pick<Game, 'lowWins' | 'sideOf'>,
  options: Options,
  scores: readonly number[],
  seat: Seat,
): number {
  const sign = rules.lowWins ? -1 : 1;
  const side = rules.sideOf(options, seat);
  let rival = Number.NEGATIVE_INFINITY;
  for (let other = 0; other < scores.length; other++) {
    if (rules.sideOf(options, other) !== side) rival = Math.max(rival, sign * scores[other]);
  }
  return sign * scores[seat] - rival;
}

/** The seats of each side. */
export function sidesOf(game: Pick<Game, 'sideOf'>, options: Options): Seat[][] {
  const seats = range(options.players);
  const sides = [...new Set(seats.map((seat) => game.sideOf(options, seat)))];
  return sides.map((side) => seats.filter((seat) => game.sideOf(options, seat) === side));
}

/** What the score is counted in. */
export const unitOf = ({ game, options }: { readonly game: Game; readonly options: Options }): Unit =>
  game.unit?.(options) ?? 'point';
