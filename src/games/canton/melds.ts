import type { Domino } from '../../core/tiles/domino.ts';
import type { Meld, Row } from '../shared/row.ts';
import { meldsOn } from '../shared/row.ts';
export const MELD_TOTALS = { pair: [12], triplet: [10, 20, 30] } as const;

export const isPair = (total: number): boolean => total === 12;

const pairs = (tile: Domino, end: Domino): boolean => isPair(tile.pips + end.pips);

export const meldsFor = (row: Row, tiles: readonly Domino[]): Meld[] => meldsOn(row, tiles, pairs);
