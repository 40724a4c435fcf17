import type { Seat } from '../games/game.ts';
import type { OptionValues } from '../games/options.ts';
import type { HandMove, RoundView } from '../games/rounds.ts';
import type { Step } from '../match/match.ts';

/** Two moves of one position, and nothing that its mover could not see. */
export interface Pair<V extends RoundView = RoundView, M extends HandMove = HandMove> {
  readonly view: V;
  readonly seat: Seat;
  /** The other sides' seats, in the order of play. */
  readonly opponents: readonly Seat[];
  readonly partners: readonly Seat[];
  /** This round's moves so far. */
  readonly history: readonly Step<M>[];
  readonly better: M;
  readonly other: M;
}

/** What a screen calls the two moves and the players. */
export interface Wording {
  readonly better: string;
  readonly other: string;
  readonly names: {
    mid(seat: Seat): string;
    whose(seat: Seat): string;
    /** "you hold", or "Ann holds". */
    does(seat: Seat, verb: string): string;
  };
}

/** A sentence that names the tiles, without its first capital and its full stop. */
export type Fact = (wording: Wording) => string;

/** An idea that a player can use again. It is checked on the position alone, and never asks the search. */
export interface Theme<V extends RoundView = RoundView, M extends HandMove = HandMove> {
  /** Public: it is in JSON, in flags and in stored progress. */
  readonly id: string;
  readonly name: string;
  /** The idea in a few lines. */
  readonly lesson: string;
  readonly needsAPartner?: true;
  /** The options to practise it with, if it seldom comes up with the usual ones. */
  readonly practice?: OptionValues;
  /** The fact that shows `better` to follow the idea where `other` does not. False if there is none. */
  fact(pair: Pair<V, M>): Fact | false;
}

/** A few of the tiles by name, and how many more there are. */
export function some(tiles: readonly { readonly name: string }[]): string {
  const names = tiles.map(({ name }) => name);
  if (names.length > 3) return `${names.length} tiles`;
  return names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? 'no tile');
}
