import type { Domino } from '../core/tiles/domino.ts';

function bitOf(tile: Domino): number {
  // A shift by 32 or more would wrap round in silence, and mistake one tile for another.
  if (tile.high > 6) throw new RangeError(`${tile.name} is not in a double-six set, and has no bit`);
  return 1 << tile.id;
}

/** A set of double-six tiles as a bit for each tile's id, which a playout can test and count in a few steps. */
export function bitsOf(tiles: readonly Domino[]): number {
  let bits = 0;
  for (const tile of tiles) bits |= bitOf(tile);
  return bits;
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** For a position's key. A hand keeps its order, so equal hands come out alike. */
export function handsKey(hands: readonly (readonly Domino[])[]): string {
  let key = '';
  for (const hand of hands) {
    for (const { id } of hand) key += String.fromCharCode(id + 1);
    key += '\0';
  }
  return key;
}
