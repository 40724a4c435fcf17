import type { Card } from '../../core/tiles/card.ts';
import { chunks, sum } from '../../core/util/lists.ts';

export const EDGES = ['top', 'bottom'] as const;
export const SETS = ['higher', 'lower'] as const;
export type Edge = (typeof EDGES)[number];
export type RankSet = (typeof SETS)[number];

export const COLUMNS = 6;
export const ROWS = 4;

export interface Cell {
  readonly card: Card;
  readonly faceUp: boolean;
}

/** From top to bottom. */
export type Column = readonly Cell[];
export type Board = readonly Column[];

const LOWEST_RANK: Readonly<Record<RankSet, number>> = { lower: 1, higher: 8 };

export const setOf = ({ rank }: Card): RankSet => (rank < LOWEST_RANK.higher ? 'lower' : 'higher');
export const columnFor = (card: Card): number => card.rank - LOWEST_RANK[setOf(card)];
export const rankOfColumn = (set: RankSet, column: number): number => LOWEST_RANK[set] + column;
export const oppositeEdge = (edge: Edge): Edge => (edge === 'top' ? 'bottom' : 'top');

export function layOut(cards: readonly Card[]): Board {
  return chunks(
    cards.map((card) => ({ card, faceUp: false })),
    ROWS,
  );
}

export const cellAt = (column: Column, edge: Edge): Cell => column[edge === 'top' ? 0 : column.length - 1];

export const withoutEdge = (column: Column, edge: Edge): Column =>
  edge === 'top' ? column.slice(1) : column.slice(0, -1);

export function withCard(column: Column, edge: Edge, card: Card): Column {
  const cell = { card, faceUp: true };
  return edge === 'top' ? [cell, ...column] : [...column, cell];
}

export const placedOn = (board: Board): number => sum(board.map((column) => column.filter((c) => c.faceUp).length));
