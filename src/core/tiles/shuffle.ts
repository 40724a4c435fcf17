import seedrandom from 'seedrandom';
import type { Tile } from './tile.ts';

/** Gives the outcome of a match's shuffle number `index`, counted from 0. Asked again, it answers the same. */
export type Shuffle = <T extends Tile>(index: number, tiles: readonly T[]) => readonly T[];

/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Rng = (limit: number) => number;

const SPAN = 2 ** 32;

/** From a source of 32-bit numbers. The few that would favour some outcomes are drawn again. */
export function fairRng(next: () => number): Rng {
  return (limit) => {
    const share = Math.floor(SPAN / limit);
    for (;;) {
      const face = Math.floor((next() >>> 0) / share);
      if (face < limit) return face;
    }
  };
}

export function shuffleInPlace<T>(items: T[], rng: Rng): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = rng(last + 1);
    const item = items[pick];
    items[pick] = items[last];
    items[last] = item;
  }
  return items;
}

/** A whole set comes in order already, and looking is much quicker than sorting. */
function inOrder<T extends Tile>(tiles: readonly T[]): T[] {
  const isSorted = tiles.every((tile, at) => at === 0 || tiles[at - 1].id <= tile.id);
  return isSorted ? tiles.slice() : tiles.toSorted((a, b) => a.id - b.id);
}

/**
 * A seed's deals are a promise to players, so nothing here may change: not the generator, its key, nor the order of
 * the tiles. Each shuffle has a generator of its own, which keeps it independent of the others; Alea is cheap to seed.
 */
export function seededShuffle(seed: string): Shuffle {
  return (index, tiles) => {
    const rng = fairRng(seedrandom.alea(`${index + 1}:${seed}`).int32);
    return shuffleInPlace(inOrder(tiles), rng);
  };
}

/** No 0, 1, i, l or o, which people mistake for one another. */
const SEED_LETTERS = '23456789abcdefghjkmnpqrstuvwxyz';

export function freshSeed(): string {
  return Array.from({ length: 6 }, () => SEED_LETTERS[Math.floor(Math.random() * SEED_LETTERS.length)]).join('');
}

/** From the system's random source. */
export function secretLetters(count: number): string {
  const rng = fairRng(() => crypto.getRandomValues(new Uint32Array(1))[0]);
  return Array.from({ length: count }, () => SEED_LETTERS[rng(SEED_LETTERS.length)]).join('');
}

/** Over 128 bits, since a short seed could be found by trying them all against one's own hand. */
export const secretSeed = (): string => secretLetters(26);
