import type { Domino } from '../../tiles/domino.ts';

/** A set of double-six tiles as a bit for each tile's id, which a playout can test and count in a few steps. */
export function bitsOf(tiles: readonly Domino[]): number {
  let bits = 0;
  for (const tile of tiles) bits |= 1 << tile.id;
  return bits;
}

export const hasTile = (bits: number, tile: Domino): boolean => (bits & (1 << tile.id)) !== 0;

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
