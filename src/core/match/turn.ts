import type { Move, Seat, View } from '../game/game.ts';
import type { Rng } from '../tiles/shuffle.ts';

/** A move that a seat watched, with its view from just before. */
export interface Observation<V extends View = View, M extends Move = Move> {
  readonly view: V;
  readonly seat: Seat;
  readonly move: M;
}

/** Everything that a bot is handed when it must move. Nothing here leads to a hidden tile, a shuffle or the seed. */
export interface Turn<V extends View = View, M extends Move = Move> {
  readonly seat: Seat;
  readonly view: V;
  readonly legal: readonly M[];
  readonly rng: Rng;
  /** This round's moves so far. */
  history(): readonly Observation<V, M>[];
}
