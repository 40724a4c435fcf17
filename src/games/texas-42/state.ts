import type { Seat } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { PublicState, RoundView } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Suit, Trumps } from './suits.ts';
import { ALL_POINTS, NELLO } from './suits.ts';
export type FortyTwoOptions = Options & {
  readonly first: number;
  readonly scoring: 'marks' | 'points';
  readonly allPass: 'redeal' | 'force';
  readonly nello: boolean;
};

export type FortyTwoMove =
  | { readonly kind: 'play'; readonly tile: Domino }
  | { readonly kind: 'pass'; readonly tile: null }
  | { readonly kind: 'bid'; readonly tile: null; readonly bid: number }
  | { readonly kind: 'trump'; readonly tile: null; readonly trumps: Trumps };

export const PASS: FortyTwoMove = { kind: 'pass', tile: null };

export interface Call {
  readonly seat: Seat;
  /** Null for a pass. */
  readonly bid: number | null;
}

export interface Contract {
  readonly seat: Seat;
  readonly bid: number;
}

export interface Played {
  readonly seat: Seat;
  readonly tile: Domino;
}

export interface Trick {
  readonly suit: Suit;
  readonly plays: readonly Played[];
  /** The best tile: so far, if the trick is not complete. */
  readonly winner: Played;
  /** The trick's own point, and the count in it. */
  readonly points: number;
  /** The trick before. */
  readonly before: Trick | null;
}

export interface FortyTwoState extends PublicState {
  readonly options: FortyTwoOptions;
  readonly calls: readonly Call[];
  /** The highest bid so far. */
  readonly contract: Contract | null;
  /** Null until the bidder has declared. */
  readonly trumps: Trumps | null;
  /** The trick in progress; null when one is to be led. */
  readonly trick: Trick | null;
  readonly lastTrick: Trick | null;
  /** By side: the points taken in this round. */
  readonly taken: readonly number[];
  /** A bit for the id of each tile that has been played. */
  readonly played: number;
  /** For each seat, a bit for every suit that it has failed to follow. */
  readonly voids: readonly number[];
  /** How many rounds in a row before this one nobody bid in. */
  readonly passedOut: number;
}

export type FortyTwoView = RoundView<FortyTwoState>;

export const SEATS = 4;

export const pairOf = (seat: Seat): number => seat % 2;
export const partnerOf = (seat: Seat): Seat => (seat + 2) % SEATS;

export const isBidding = ({ calls }: FortyTwoState): boolean => calls.length < SEATS;

export const isVoid = ({ voids }: FortyTwoState, seat: Seat, suit: Suit): boolean => (voids[seat] & (1 << suit)) !== 0;

export const sitsOut = ({ trumps, contract }: FortyTwoState, seat: Seat): boolean =>
  trumps === NELLO && contract?.seat === partnerOf(seat);

/** The tricks from the first to the last, with the one in progress. */
export function tricksOf({ trick, lastTrick }: FortyTwoState): Trick[] {
  const tricks: Trick[] = [];
  for (let each = trick ?? lastTrick; each; each = each.before) tricks.unshift(each);
  return tricks;
}

/** The points that the bidders still need to make the bid, and the others to set it. */
export function stillNeeded(
  { bid, seat }: Contract,
  taken: readonly number[],
): { readonly toMake: number; readonly toSet: number } {
  const goal = Math.min(bid, ALL_POINTS);
  return { toMake: goal - taken[pairOf(seat)], toSet: ALL_POINTS - goal + 1 - taken[1 - pairOf(seat)] };
}

/** Whether the bid was made, in a round that is over. */
export const wasMade = ({ trumps, lastTrick, taken }: FortyTwoState, contract: Contract): boolean =>
  trumps === NELLO ? lastTrick?.winner.seat !== contract.seat : stillNeeded(contract, taken).toMake <= 0;
