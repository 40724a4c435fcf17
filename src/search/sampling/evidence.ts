import type { Seat } from '../../core/game/game.ts';
import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import type { Observation, Turn } from '../../core/match/turn.ts';
import type { Domino } from '../../core/tiles/domino.ts';
export type HandTurn = Turn<RoundView, HandMove>;
export type HandObservation = Observation<RoundView, HandMove>;

/** A spot in the shuffle whose tile we did not see dealt: it went to another seat, or still lies in the stock. */
export interface Place {
  /** Counted from the front of the shuffle. */
  readonly index: number;
  readonly seat: Seat | null;
  /** The first move of the round at which the seat had the tile. */
  readonly since: number;
  /** By tile id: whether the tile could be the one. */
  readonly allows: readonly boolean[];
}

/** What a seat knows for certain about this round's deal. Any way of filling the places with the tiles fits it. */
export interface Evidence {
  readonly history: readonly HandObservation[];
  readonly places: readonly Place[];
  /** Every tile that has not been in our own hand, played or not. */
  readonly tiles: readonly Domino[];
  /** By tile id: the move that laid the tile, or the move now due if none has. */
  readonly laidAt: readonly number[];
}
