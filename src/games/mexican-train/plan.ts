import type { Domino } from '../../core/tiles/domino.ts';

/**
 * The train that is worth most, of those that these tiles can make from an end, where each tile is worth its pips and
 * `perTile` more. Finding it is NP-hard, so after `steps` tiles have been tried, the best so far has to do.
 */
export function bestTrain(tiles: readonly Domino[], from: number, perTile: number, steps: number): Domino[] {
  const pool = tiles.slice();
  let best: Domino[] = [];
  let bestWorth = 0;
  let stepsLeft = steps;

  function lay(index: number, length: number, end: number, worth: number): void {
    const tile = pool[index];
    pool[index] = pool[length];
    pool[length] = tile;
    extend(length + 1, tile.pips - end, worth + tile.pips + perTile);
    pool[length] = pool[index];
    pool[index] = tile;
  }

  /** The first `length` tiles of the pool are the train so far. */
  function extend(length: number, end: number, worth: number): void {
    stepsLeft--;
    // A double keeps the end as it is, so laying it at once can never be worse.
    for (let index = length; index < pool.length; index++) {
      if (pool[index].high !== end || pool[index].low !== end) continue;
      lay(index, length, end, worth);
      return;
    }
    for (let index = length; index < pool.length && stepsLeft > 0; index++) {
      if (pool[index].high === end || pool[index].low === end) lay(index, length, end, worth);
    }
    if (worth <= bestWorth) return;
    best = pool.slice(0, length);
    bestWorth = worth;
  }

  extend(0, from, 0);
  return best;
}
