import type { Move, Seat, View } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import type { Level } from '../match/seats.ts';
import type { Turn } from '../match/turn.ts';
import type { Rng } from '../tiles/shuffle.ts';
import type { Tile } from '../tiles/tile.ts';

export interface Hint<M extends Move = Move> {
  readonly move: M;
  /** What the move does, beginning with a verb. */
  readonly reason: string;
}

export interface Judgement<M extends Move = Move> {
  /** `fine` is not the search's first choice, but too close to it to call. */
  readonly verdict: 'best' | 'fine' | 'mistake';
  /** For a mistake: the better move, why, and the points that it was likely worth. */
  readonly better: (Hint<M> & { readonly points: number }) | null;
  readonly missed: string | null;
}

/** Judges moves by what their seat could know at the time. */
export interface Adviser<V extends View = View, M extends Move = Move> {
  /** Whether the legal moves differ in their effect. */
  isDecision(turn: Turn<V, M>): boolean;
  /** What `hard` would play, and why. */
  hint(turn: Turn<V, M>): Hint<M>;
  judge(turn: Turn<V, M>, played: M): Judgement<M>;
}

/** All that the built-in bots can do in one game. */
export interface Strategy<V extends View = View, M extends Move = Move> {
  choose(level: Level, turn: Turn<V, M>): M;
  /** Null in a game of pure luck. */
  readonly adviser: Adviser<V, M> | null;
  /** The match's shuffles so far, with all that `seat` has not seen dealt afresh so as to fit what it has. */
  redeal(match: Match<V, M>, seat: Seat, rng: Rng): (readonly Tile[])[];
}
