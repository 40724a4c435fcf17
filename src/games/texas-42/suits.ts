import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import { runs, sum } from '../../core/util/lists.ts';
/** A number, or the doubles where they are a suit of their own. */
export type Suit = number;
export const DOUBLES: Suit = 7;

/** What the bidder has declared: a suit as trumps, or one of these two, which have none. */
export type Trumps = number;
export const FOLLOW_ME: Trumps = 8;
export const NELLO: Trumps = 9;

export const ALL_POINTS = 42;
export const TRICKS = 7;

/** What a tile adds to the trick that it falls in. */
export const countOf = ({ pips }: Domino): number => (pips % 5 === 0 ? pips : 0);

export const countIn = (tiles: readonly Domino[]): number => sum(tiles.map(countOf));

export const isTrump = (trumps: Trumps, tile: Domino): boolean =>
  trumps === DOUBLES ? isDouble(tile) : shows(tile, trumps);

/** The suit that a tile calls for when it is led. */
export function suitLed(trumps: Trumps, tile: Domino): Suit {
  if (isTrump(trumps, tile)) return trumps;
  return trumps === NELLO && isDouble(tile) ? DOUBLES : tile.high;
}

export function follows(trumps: Trumps, suit: Suit, tile: Domino): boolean {
  const led = suitLed(trumps, tile);
  return led === suit || (tile.low === suit && led !== trumps && led !== DOUBLES);
}

/** A tile's rank within a suit that it belongs to, from 0 to 7. */
export const rankIn = (suit: Suit, tile: Domino): number =>
  suit === DOUBLES ? tile.high : isDouble(tile) ? 7 : otherHalf(tile, suit);

/** The tile with the most power takes the trick. */
export function powerOf(trumps: Trumps, suit: Suit, tile: Domino): number {
  if (isTrump(trumps, tile)) return 10 + rankIn(trumps, tile);
  return follows(trumps, suit, tile) ? 1 + rankIn(suit, tile) : 0;
}

const SUIT_IDS = ['blanks', 'aces', 'deuces', 'treys', 'fours', 'fives', 'sixes', 'doubles'] as const;

/** How a message is told of a suit in play, and of a declaration. Each language has its words for these ids. */
export type SuitId = (typeof SUIT_IDS)[number] | 'trumps';
export type TrumpsId = (typeof SUIT_IDS)[number] | 'none' | 'nello';

export const suitId = (trumps: Trumps, suit: Suit): SuitId => (suit === trumps ? 'trumps' : SUIT_IDS[suit]);

export const trumpsId = (trumps: Trumps): TrumpsId =>
  trumps === NELLO ? 'nello' : trumps === FOLLOW_ME ? 'none' : SUIT_IDS[trumps];

/** The trumps, and then the suits that the other tiles would lead, each from its highest tile down. */
export function bySuit(hand: Hand, trumps: Trumps): Domino[][] {
  const suitOf = (tile: Domino): Suit => suitLed(trumps, tile);
  const order = (tile: Domino): number =>
    (isTrump(trumps, tile) ? 100 : 10 * suitOf(tile)) + rankIn(suitOf(tile), tile);
  return runs(
    hand.toSorted((a, b) => order(b) - order(a)),
    (a, b) => suitOf(a) === suitOf(b),
  );
}
