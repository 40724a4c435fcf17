import { type Domino, pipsIn } from '../../tiles/domino.ts';
import type { End } from '../notation.ts';

export type Row = readonly Domino[];

export type MeldShape =
  { readonly kind: 'pair'; readonly end: End } | { readonly kind: 'triplet'; readonly end: End | 'ends' };

export type Meld = MeldShape & { readonly tile: Domino };

export const MELD_TOTALS = { pair: [12], triplet: [10, 20, 30] } as const;

export const isPair = (total: number): boolean => total === 12;
export const isTriplet = (total: number): boolean => total === 10 || total === 20 || total === 30;

export const rowTilesNeeded = ({ kind }: MeldShape): number => (kind === 'pair' ? 1 : 2);

/** The places in the row that a meld takes, from left to right. */
export function placesTaken(row: Row, { kind, end }: MeldShape): number[] {
  const last = row.length - 1;
  if (kind === 'pair') return [end === 'left' ? 0 : last];
  if (end === 'ends') return [0, last];
  return end === 'left' ? [0, 1] : [last - 1, last];
}

export const tilesTaken = (row: Row, meld: MeldShape): Domino[] => placesTaken(row, meld).map((place) => row[place]);

export const meldTotal = (row: Row, meld: Meld): number => meld.tile.pips + pipsIn(tilesTaken(row, meld));

export function rowAfterMeld(row: Row, meld: MeldShape): Row {
  if (meld.end === 'ends') return row.slice(1, -1);
  const count = rowTilesNeeded(meld);
  return meld.end === 'left' ? row.slice(count) : row.slice(0, -count);
}

export const rowAfterDiscard = (row: Row, tile: Domino, end: End): Row =>
  end === 'left' ? [tile, ...row] : [...row, tile];

/** Every meld that the tiles can make. On a short row, melds that take the same tiles are listed once. */
export function meldsFor(row: Row, tiles: readonly Domino[]): Meld[] {
  const melds: Meld[] = [];
  const size = row.length;
  if (size === 0) return melds;
  const left = row[0].pips;
  const right = row[size - 1].pips;
  for (const tile of tiles) {
    if (size > 1 && isTriplet(tile.pips + left + right)) melds.push({ kind: 'triplet', tile, end: 'ends' });
    if (size > 2) {
      if (isTriplet(tile.pips + left + row[1].pips)) melds.push({ kind: 'triplet', tile, end: 'left' });
      if (isTriplet(tile.pips + right + row[size - 2].pips)) melds.push({ kind: 'triplet', tile, end: 'right' });
    }
    if (isPair(tile.pips + left)) melds.push({ kind: 'pair', tile, end: 'left' });
    if (size > 1 && isPair(tile.pips + right)) melds.push({ kind: 'pair', tile, end: 'right' });
  }
  return melds;
}
