import type { Refusal } from '../../core/game/game.ts';
import type { End } from '../../core/game/notation.ts';
import { ENDS, oneOf } from '../../core/game/notation.ts';
import { type Domino, parseDomino, pipsIn } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { m } from './messages.en.ts';

/** Tiles that stand side by side, as in Canton and Tsung Shap. */
export type Row = readonly Domino[];

export type MeldShape =
  { readonly kind: 'pair'; readonly end: End } | { readonly kind: 'triplet'; readonly end: End | 'ends' };

export type Meld = MeldShape & { readonly tile: Domino };

/** Three tiles have at most 35 pips. */
export const isTriplet = (total: number): boolean => total === 10 || total === 20 || total === 30;

const rowTilesNeeded = ({ kind }: MeldShape): number => (kind === 'pair' ? 1 : 2);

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

export type RowMove = Meld | { readonly kind: 'discard'; readonly tile: Domino; readonly end: End };

export function parseRowMove([kind, tileName = '', where, ...extra]: readonly string[]): RowMove | null {
  const tile = parseDomino(tileName);
  if (!tile || extra.length > 0) return null;
  if (kind === 'triplet' && where === 'ends') return { kind, tile, end: where };
  const end = oneOf(ENDS, where);
  return end && (kind === 'pair' || kind === 'triplet' || kind === 'discard') ? { kind, tile, end } : null;
}

export const writeRowMove = ({ kind, tile, end }: RowMove): string => `${kind} ${tile.name} ${end}`;

/** Every meld that the tiles can make. On a short row, melds that take the same tiles are listed once. */
export function meldsOn(row: Row, tiles: readonly Domino[], pairs: (tile: Domino, end: Domino) => boolean): Meld[] {
  const melds: Meld[] = [];
  const size = row.length;
  if (size === 0) return melds;
  const left = row[0];
  const right = row[size - 1];
  for (const tile of tiles) {
    if (size > 1 && isTriplet(tile.pips + left.pips + right.pips)) melds.push({ kind: 'triplet', tile, end: 'ends' });
    if (size > 2) {
      if (isTriplet(tile.pips + left.pips + row[1].pips)) melds.push({ kind: 'triplet', tile, end: 'left' });
      if (isTriplet(tile.pips + right.pips + row[size - 2].pips)) melds.push({ kind: 'triplet', tile, end: 'right' });
    }
    if (pairs(tile, left)) melds.push({ kind: 'pair', tile, end: 'left' });
    if (size > 1 && pairs(tile, right)) melds.push({ kind: 'pair', tile, end: 'right' });
  }
  return melds;
}

export function rowTooShort(row: Row, meld: MeldShape): Refusal | null {
  if (row.length === 0) return { code: 'short-row', message: m.rowEmpty };
  if (row.length >= rowTilesNeeded(meld)) return null;
  return { code: 'short-row', message: m.rowOfOne };
}

/** Refuses a meld whose pips make none of the `wanted` totals. */
export function wrongTotal(row: Row, meld: Meld, wanted: readonly number[]): Refusal | null {
  const total = meldTotal(row, meld);
  if (wanted.includes(total)) return null;
  const tiles = namesOf([meld.tile, ...tilesTaken(row, meld)]);
  return { code: 'wrong-total', message: m.wrongTotal({ tiles, total, kind: meld.kind, wanted }) };
}
