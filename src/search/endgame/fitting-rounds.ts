import type { Seat } from '../../core/game/game.ts';
import type { Round, RoundView } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { range } from '../../core/util/lists.ts';
import type { Evidence, Place } from '../sampling/evidence.ts';
import type { Allowance } from './allowance.ts';

/** The tiles that are in another hand or in the stock. */
export const hiddenTiles = ({ tiles, laidAt, history }: Evidence): Domino[] =>
  tiles.filter(({ id }) => (laidAt[id] ?? history.length) === history.length);

/** Whether each tile can have a place of its own: a bipartite matching. */
function canBePlaced(tiles: readonly Domino[], places: readonly Place[]): boolean {
  const holders: Domino[] = [];
  const settle = (tile: Domino, asked: Set<number>): boolean =>
    places.some(({ allows }, place) => {
      if (!allows[tile.id] || asked.has(place)) return false;
      asked.add(place);
      if (holders[place] && !settle(holders[place], asked)) return false;
      holders[place] = tile;
      return true;
    });
  return tiles.every((tile) => settle(tile, new Set()));
}

/** Every way that the hidden tiles could be shared among the hands. It gives up if there are more than `most`. The stock is in no particular order. */
export function fittingRounds(
  view: RoundView,
  evidence: Evidence,
  allowance: Allowance,
  most = Number.POSITIVE_INFINITY,
): Round[] {
  const { places, history, laidAt } = evidence;
  const seats = range(view.options.players);
  const hidden = hiddenTiles(evidence);
  const owners = [...seats.filter((seat) => places.some((place) => place.seat === seat)), null];
  const placesOf = (owner: Seat | null): Place[] => places.filter(({ seat }) => seat === owner);
  const laidBy = (owner: Seat | null): Domino[] =>
    evidence.tiles.filter(({ id }) => history[laidAt[id]]?.seat === owner);
  const piles = owners.map((owner) => ({ owner, places: placesOf(owner), laid: laidBy(owner), tiles: [] as Domino[] }));
  const rounds: Round[] = [];

  function deal(next: number): void {
    allowance.spend();
    const tile = hidden.at(next);
    if (!tile) {
      if (!piles.every((pile) => canBePlaced([...pile.laid, ...pile.tiles], pile.places))) return;
      if (rounds.length === most) allowance.giveUp();
      const tilesOf = (owner: Seat | null): Domino[] => [...(piles.find((pile) => pile.owner === owner)?.tiles ?? [])];
      // A seat with no hidden places, as in Tsung Shap, gets an empty hand.
      rounds.push({
        table: view.table,
        hands: seats.map((seat) => (seat === view.seat ? view.hand : tilesOf(seat))),
        stock: tilesOf(null),
      });
      return;
    }
    for (const { places: open, laid, tiles } of piles) {
      if (laid.length + tiles.length === open.length || !open.some(({ allows }) => allows[tile.id])) continue;
      tiles.push(tile);
      deal(next + 1);
      tiles.pop();
    }
  }
  deal(0);
  return rounds;
}
