// A game's part in the score pad, which is for people who play with real tiles. It asks, and the game's rules score.
import type { Seat } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Standing } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { times } from '../../core/util/lists.ts';

/** One line of the pad, as it was entered. It is stored, so each key and each bonus's id keeps its meaning for ever. */
export type Entry = {
  /** The end of a round, or a score in the course of one. */
  readonly kind: 'round' | 'play';
  /** Who won, scored or bid. A side's number is that of its first seat. */
  readonly side?: number;
  /** What a tile scored as it was laid. */
  readonly points?: number;
  readonly bonus?: string;
  /** The pips that were counted for the winners. */
  readonly pips?: number;
  readonly isBlocked?: boolean;
  /** The winners' own pips. */
  readonly own?: number;
  /** By seat: what was left in its hand. */
  readonly hands?: readonly number[];
  readonly bid?: number;
  readonly isMade?: boolean;
  /** The points that the bidders took. */
  readonly taken?: number;
};

export interface PadTable<O extends Options = Options> extends Standing<O> {
  /** Who opened the first round, if the pad has been told. */
  readonly first: Seat | null;
}

/** A number to be typed. */
export type Figure =
  | { readonly key: 'pips' | 'own' | 'bid' | 'taken'; readonly label: Message }
  | { readonly key: 'hands'; readonly seat: Seat };

export interface Answer {
  /** Undefined for the answer that holds until another is picked. */
  readonly value: number | string | boolean | undefined;
  readonly label: Message | string;
}

export interface Choice {
  readonly key: 'points' | 'bonus' | 'isBlocked' | 'bid' | 'isMade';
  readonly label: Message;
  readonly answers: readonly Answer[];
  readonly isOptional?: true;
}

/** The tiles that may be tapped in place of typing, and what each counts. */
export interface Countable {
  readonly set: readonly Domino[];
  worthOf(tile: Domino): number;
}

/** What is asked about an entry. It may depend on the answers so far. */
export interface Form {
  /** The question that a side answers. Left out, the entry is about everyone. */
  readonly who?: Message;
  /** The answer to it for a round that nobody scores in. */
  readonly nobody?: Message;
  readonly choices?: readonly Choice[];
  readonly figures?: readonly Figure[];
  readonly tiles?: Countable;
  readonly note?: Message;
  /** Why the answers cannot be right. */
  readonly refusal?: Message;
}

export interface Scored {
  /** By side. */
  readonly gains: readonly number[];
  /** Whether every score goes back to nought instead. */
  readonly wipes?: boolean;
  /** The side that won the opening, where that can be won. */
  readonly leader?: number | null;
  /** A few words each, on how the points came about. */
  readonly notes?: readonly Message[];
}

export interface Opener {
  /** One of these. With none, the tiles decide. */
  readonly seats: readonly Seat[];
  /** Whether it goes round the table from whoever opened the first round. */
  readonly rotates: boolean;
  /** Is handed the name of the `seats`, or null if there are none. */
  news(who: string | null): Message;
}

/** A round that is over, as far as the next one's opening depends on it. */
export interface Previous {
  readonly opener: Opener;
  readonly leader: number | null;
}

export interface PadRules<O extends Options = Options> {
  /** The keys of the options that bear on the score. */
  readonly options: readonly string[];
  /** What can be scored in mid-round: the `points` of a running score, or a `bonus`. */
  plays?(options: O): Choice | null;
  /** Whether a last tile that reaches the target scores for going out as well. */
  readonly paysLastTileInFull?: true;
  /** What is asked at the end of a round. */
  form(table: PadTable<O>, entry: Entry): Form;
  score(table: PadTable<O>, entry: Entry): Scored;
  opener(table: PadTable<O>, previous: Previous | null): Opener;
  engine?(table: PadTable<O>): Domino;
  /** What is special about this round. */
  stake?(table: PadTable<O>): Message | undefined;
}

export const gainsOf = (side: number | undefined, points: number): number[] =>
  side === undefined ? [] : times(side + 1, (each) => (each === side ? points : 0));

export const byPips = (set: readonly Domino[]): Countable => ({ set, worthOf: ({ pips }) => pips });

export const pointsChoice = (label: Message, points: readonly number[]): Choice => ({
  key: 'points',
  label,
  answers: points.map((value) => ({ value, label: String(value) })),
});
