import type { Tile } from './tile.ts';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Suit = (typeof SUITS)[number];
export type Colour = 'red' | 'black';

export interface Card extends Tile {
  /** From 1 for an ace to 13 for a king; 0 for a joker. */
  readonly rank: number;
  readonly suit: Suit | null;
}

export const DECK: readonly Card[] = RANKS.flatMap((rank, rankIndex) =>
  SUITS.map((suit, suitIndex) => ({
    id: rankIndex * SUITS.length + suitIndex,
    name: rank + suit,
    rank: rankIndex + 1,
    suit,
  })),
);

export const JOKER: Card = { id: DECK.length, name: 'JOKER', rank: 0, suit: null };

export const rankName = (rank: number): string => RANKS[rank - 1];

export function colourOf({ suit }: Card): Colour | null {
  if (suit === null) return null;
  return suit === 'H' || suit === 'D' ? 'red' : 'black';
}

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };

export const cardLabel = ({ rank, suit }: Card): string => (suit ? rankName(rank) + SUIT_SYMBOLS[suit] : '★');
