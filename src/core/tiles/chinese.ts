import { DOUBLE_SIX, type Domino, isDouble } from './domino.ts';

const TWICE = ['6-5', '6-4', '6-1', '5-1', '3-1'];

/** The 32 Chinese tiles: no blanks, and eleven tiles twice over. Both copies are one object, with its usual id. */
export const CHINESE_SET: readonly Domino[] = DOUBLE_SIX.filter(({ low }) => low > 0).flatMap((tile) =>
  isDouble(tile) || TWICE.includes(tile.name) ? [tile, tile] : [tile],
);
