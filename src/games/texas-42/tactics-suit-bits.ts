import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import { bitsOf, countBits } from '../../search/bits.ts';
import type { Suit, Trumps } from './suits.ts';
import { countOf, DOUBLES, follows, isTrump, powerOf } from './suits.ts';

const bitsWhere = (holds: (tile: Domino) => boolean): number => bitsOf(DOUBLE_SIX.filter(holds));

/** The suits under one declaration, as sets of bits. */
export class Suits {
  readonly trumps: number;
  /** By suit: the tiles that follow it. */
  readonly following: readonly number[];
  /** By the suit led, and a tile's id: the tiles that would beat it. */
  readonly beating: readonly (readonly number[])[];

  constructor(trumps: Trumps) {
    const suits = range(DOUBLES + 1);
    this.trumps = bitsWhere((tile) => isTrump(trumps, tile));
    this.following = suits.map((suit) => bitsWhere((tile) => follows(trumps, suit, tile)));
    this.beating = suits.map((suit) =>
      DOUBLE_SIX.map((tile) => bitsWhere((other) => powerOf(trumps, suit, other) > powerOf(trumps, suit, tile))),
    );
  }

  /** The tiles of the suit itself that outrank one. */
  above(suit: Suit, tile: Domino): number {
    return this.beating[suit][tile.id] & this.following[suit];
  }
}

const known: Suits[] = [];

/** Made when first wanted, so that no other game waits for them. */
export function suitsUnder(trumps: Trumps): Suits {
  known[trumps] ??= new Suits(trumps);
  return known[trumps];
}

const EVERY_TILE = bitsOf(DOUBLE_SIX);
const FIVES = bitsWhere((tile) => countOf(tile) === 5);
const TENS = bitsWhere((tile) => countOf(tile) === 10);

export const countAmong = (bits: number): number => 5 * countBits(bits & FIVES) + 10 * countBits(bits & TENS);

export const unseenBy = (played: number, hand: Hand): number => EVERY_TILE & ~played & ~bitsOf(hand);

export const tilesAmong = (bits: number): Domino[] => DOUBLE_SIX.filter(({ id }) => bits & (1 << id));
