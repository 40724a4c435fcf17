import type { Seat } from '../../games/game.ts';
import type { HandMove, RoundView } from '../../games/rounds.ts';
import type { Sighting, Turn } from '../../match/turn.ts';
import type { Domino } from '../../tiles/domino.ts';
import { range, times } from '../../util/lists.ts';
import type { Tactics } from '../tactics/tactics.ts';

export type HandTurn = Turn<RoundView, HandMove>;
export type HandSighting = Sighting<RoundView, HandMove>;

/** A spot in the shuffle whose tile we did not see dealt: it went to another seat, or still lies in the stock. */
export interface Place {
  readonly seat: Seat | null;
  /** The first move of the round at which the seat had the tile. */
  readonly since: number;
  /** By tile id: whether the tile could be the one. */
  readonly allows: readonly boolean[];
}

/** What a seat knows for certain about this round's deal. Any way of filling the places with the tiles fits it. */
export interface Evidence {
  readonly history: readonly HandSighting[];
  readonly places: readonly Place[];
  /** Every tile that has not been in our own hand, played or not. */
  readonly tiles: readonly Domino[];
  /** By tile id: the move that laid the tile, or the move now due if none has. */
  readonly laidAt: readonly number[];
}

/** When each of a seat's tiles arrived: dealt before the first move, or drawn after a later one. */
function arrivals({ view }: HandTurn, history: readonly HandSighting[], seat: Seat): number[] {
  const sizeAt = (step: number): number => (history[step]?.view ?? view).handSizes[seat];
  const drawn = history.flatMap((sighting, step) => {
    const laid = sighting.seat === seat && sighting.move.tile ? 1 : 0;
    return times(sizeAt(step + 1) - sizeAt(step) + laid, () => step + 1);
  });
  return [...times(sizeAt(0), () => 0), ...drawn];
}

export function gatherEvidence(turn: HandTurn, { rules, openingRulesOut }: Tactics): Evidence {
  const { view } = turn;
  const history = turn.history();
  const now = history.length;
  const set = rules.set(view.options);
  const laidAt = set.map(() => now);
  for (const [step, { move }] of history.entries()) if (move.tile) laidAt[move.tile.id] = step;
  const laidBy = (tile: Domino): Seat | undefined => history[laidAt[tile.id]]?.seat;

  /** The last move at which `seat` cannot have held `tile`, since the rules would then have refused what it did. */
  function lastWithout(seat: Seat, tile: Domino): number {
    for (let step = laidAt[tile.id] - 1; step >= 0; step--) {
      const { view: then, seat: actor, move } = history[step];
      if (actor === seat && rules.refusal(then.table, move.tile ? [tile, move.tile] : [tile], move)) return step;
      if (step === 0 && openingRulesOut?.(move, tile)) return step;
    }
    return -1;
  }

  function placesOf(seat: Seat): Place[] {
    const without = set.map((tile) => ((laidBy(tile) ?? seat) === seat ? lastWithout(seat, tile) : now));
    return arrivals(turn, history, seat).map((since) => ({
      seat,
      since,
      allows: set.map(({ id }) => without[id] < since && since <= laidAt[id]),
    }));
  }

  const inStock: Place = { seat: null, since: 0, allows: laidAt.map((step) => step === now) };
  const others = range(view.options.players).filter((seat) => seat !== turn.seat);
  return {
    history,
    places: [...others.flatMap(placesOf), ...times(view.stockSize, () => inStock)],
    tiles: set.filter((tile) => !view.hand.includes(tile) && laidBy(tile) !== turn.seat),
    laidAt,
  };
}
