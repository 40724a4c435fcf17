import type { Domino } from '../../core/tiles/domino.ts';
import { type Rng, shuffleInPlace } from '../../core/tiles/shuffle.ts';
import { range } from '../../core/util/lists.ts';
import type { Evidence } from './evidence.ts';

/**
 * A tile for each place. Dealing at random until the deal happens to fit can take for ever, so this builds one as a
 * bipartite matching: a tile that finds its places taken asks their tiles to move on.
 */
export function fittingDeal({ places, tiles }: Evidence, rng: Rng): Domino[] {
  const deal: Domino[] = new Array(places.length);
  const order = shuffleInPlace(range(places.length), rng);

  function settle(tile: Domino, asked: Set<number>): boolean {
    const open = order.filter((place) => places[place].allows[tile.id]);
    const found =
      open.find((place) => !deal[place]) ??
      open.find((place) => !asked.has(place) && settle(deal[place], asked.add(place)));
    if (found !== undefined) deal[found] = tile;
    return found !== undefined;
  }

  for (const tile of shuffleInPlace([...tiles], rng)) {
    if (!settle(tile, new Set())) throw new RangeError(`no deal fits ${tile.name}, though the real one must`);
  }
  return deal;
}

const SWAPS_A_TILE = 4;

/** A fitting deal, mixed until each is about as likely as any other. */
export function evenDeal(evidence: Evidence, rng: Rng): Domino[] {
  const { places } = evidence;
  const deal = fittingDeal(evidence, rng);
  for (let swaps = places.length * SWAPS_A_TILE; swaps > 0; swaps--) {
    const [here, there] = [rng(places.length), rng(places.length)];
    if (places[here].allows[deal[there].id] && places[there].allows[deal[here].id]) {
      [deal[here], deal[there]] = [deal[there], deal[here]];
    }
  }
  return deal;
}
