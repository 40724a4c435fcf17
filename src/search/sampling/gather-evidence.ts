import type { Seat } from '../../core/game/game.ts';
import type { Hand, RoundView } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { dominoSet } from '../../core/tiles/domino.ts';
import { range, times } from '../../core/util/lists.ts';
import type { Tactics } from '../tactics.ts';

import type { Evidence, HandObservation, Place } from './evidence.ts';

/** When each of a seat's tiles arrived, dealt before the first move or drawn after a later one, and from where. */
function arrivals(
  view: RoundView,
  history: readonly HandObservation[],
  seat: Seat,
  tiles: number,
): Omit<Place, 'allows'>[] {
  const viewAt = (step: number): RoundView => history[step]?.view ?? view;
  const dealt = viewAt(0).handSizes[seat];
  const drawn = history.flatMap((observation, step) => {
    const laid = observation.seat === seat && observation.move.tile ? 1 : 0;
    const count = viewAt(step + 1).handSizes[seat] - viewAt(step).handSizes[seat] + laid;
    return times(count, (next) => ({ seat, since: step + 1, index: tiles - viewAt(step).stockSize + next }));
  });
  return [...times(dealt, (next) => ({ seat, since: 0, index: seat * dealt + next })), ...drawn];
}

/** `shown` has the hands that were turned up, if the round is over. */
export function gatherEvidence(
  view: RoundView,
  history: readonly HandObservation[],
  tactics: Tactics,
  shown?: readonly Hand[],
): Evidence {
  if (tactics.evidence) return tactics.evidence(view, history);
  const { rules } = tactics;
  const now = history.length;
  const set = rules.set(view.options, view.round);
  // A round's set may have gaps, so lists by id run over every tile up to its last.
  const byId = dominoSet(set[set.length - 1].high);
  const laidAt = byId.map(() => now);
  for (const [step, { move }] of history.entries()) if (move.tile) laidAt[move.tile.id] = step;
  const laidBy = (tile: Domino): Seat | undefined => history[laidAt[tile.id]]?.seat;
  /** Whose a tile is known to have been; null if it is known to have been nobody's. */
  const ownerOf = (tile: Domino): Seat | null | undefined =>
    laidBy(tile) ?? (shown && (range(shown.length).find((seat) => shown[seat].includes(tile)) ?? null));

  /** The last move at which `seat` cannot have held `tile`, since the rules would then have refused what it did. */
  function lastWithout(seat: Seat, tile: Domino): number {
    for (let step = laidAt[tile.id] - 1; step >= 0; step--) {
      const { view: then, seat: actor, move } = history[step];
      if (actor === seat && rules.refusal(then.table, move.tile ? [tile, move.tile] : [tile], move)) return step;
      if (tactics.rulesOut?.({ before: then.table, move, after: (history[step + 1]?.view ?? view).table }, seat, tile))
        return step;
    }
    return -1;
  }

  function placesOf(seat: Seat): Place[] {
    const without = byId.map((tile) =>
      ownerOf(tile) === seat || ownerOf(tile) === undefined ? lastWithout(seat, tile) : now,
    );
    return arrivals(view, history, seat, set.length).map((place) => ({
      ...place,
      allows: byId.map(({ id }) => without[id] < place.since && place.since <= laidAt[id]),
    }));
  }

  const allows = byId.map((tile) => (ownerOf(tile) ?? null) === null);
  const inStock = (next: number): Place => ({
    index: set.length - view.stockSize + next,
    seat: null,
    since: 0,
    allows,
  });
  const others = range(view.options.players).filter((seat) => seat !== view.seat);
  return {
    history,
    places: [...others.flatMap(placesOf), ...times(view.stockSize, inStock)],
    tiles: set.filter((tile) => !view.hand.includes(tile) && laidBy(tile) !== view.seat),
    laidAt,
  };
}
