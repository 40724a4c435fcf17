import { type Shuffle, seededShuffle } from '../tiles/shuffle.ts';
import type { Tile } from '../tiles/tile.ts';
import { Failure } from '../util/errors.ts';
import { m } from './messages.en.ts';

const copiesOf = (tile: Tile, tiles: readonly Tile[]): number => tiles.filter((other) => other === tile).length;

function sameTiles(some: readonly Tile[], others: readonly Tile[]): boolean {
  const unmatched = new Map<Tile, number>();
  for (const tile of others) unmatched.set(tile, (unmatched.get(tile) ?? 0) + 1);
  for (const tile of some) {
    const left = unmatched.get(tile);
    if (!left) return false;
    unmatched.set(tile, left - 1);
  }
  return some.length === others.length;
}

/** Throws unless `given` is the `expected` tiles in some order. */
export function checkShuffle(index: number, given: readonly Tile[], expected: readonly Tile[]): void {
  if (sameTiles(given, expected)) return;
  const faults = [...new Set([...given, ...expected])].flatMap((tile) => {
    const [has, needs] = [copiesOf(tile, given), copiesOf(tile, expected)];
    if (has === needs) return [];
    if (has < needs) return m.tileMissing({ tile: tile.name });
    if (needs === 0) return m.tileForeign({ tile: tile.name });
    return m.tileRepeated({ tile: tile.name, times: has });
  });
  const named = faults.length > 6 ? faults.slice(0, 5) : faults;
  throw new Failure(m.wrongShuffle({ number: index + 1, faults: named, more: faults.length - named.length }));
}

/** A match's shuffles: the ones that its record gave, then the seed's. */
export class Shuffles {
  /** Those that the match has used so far. */
  readonly used: (readonly Tile[])[] = [];
  private readonly seeded: Shuffle;

  constructor(
    seed: string,
    readonly given: readonly (readonly Tile[])[],
  ) {
    this.seeded = seededShuffle(seed);
  }

  readonly shuffle: Shuffle = <T extends Tile>(index: number, tiles: readonly T[]): readonly T[] => {
    const given = this.given[index];
    if (given) checkShuffle(index, given, tiles);
    const outcome = (given as readonly T[] | undefined) ?? this.seeded(index, tiles);
    this.used[index] = outcome;
    return outcome;
  };

  /** False for a deal that was typed in, which the seed alone would not bring back. */
  followSeed(): boolean {
    return this.given.every((tiles, index) => this.seeded(index, tiles).every((tile, place) => tile === tiles[place]));
  }

  /** Given shuffles are kept even before they are used, since the seed could not bring them back. */
  toKeep(): readonly (readonly Tile[])[] {
    return this.given.length > this.used.length ? this.given : this.used;
  }
}
