import type { Move, Seat, View } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import type { Level } from '../core/match/seats.ts';
import type { Turn } from '../core/match/turn.ts';
import type { Rng } from '../core/tiles/shuffle.ts';
import type { Tile } from '../core/tiles/tile.ts';
import type { Analysis } from './analysis/analyse.ts';
import type { MoveGrade } from './analysis/grade-move.ts';
import type { FoundPuzzle, PuzzleWish } from './analysis/puzzle.ts';

/** Evaluates moves by what their seat could know at the time. */
export interface Adviser<V extends View = View, M extends Move = Move> {
  /** Moves with the same key come to the same thing. */
  effect(view: V, move: M): string;
  /** About how many points one round moves the lead by. */
  swing(options: V['options']): number;
  analyse(turn: Turn<V, M>): Analysis<M>;
  gradeMove(turn: Turn<V, M>, played: M): MoveGrade<M>;
  /** `deal` gives as many new matches as are needed. The puzzle is the last position of the one that comes back. */
  findPuzzle(deal: (attempt: number) => Match<V, M>, wish: PuzzleWish): FoundPuzzle | null;
  ratePuzzle(turn: Turn<V, M>, answer: M): number;
}

/** All that the built-in bots can do in one game. */
export interface Strategy<V extends View = View, M extends Move = Move> {
  choose(level: Level, turn: Turn<V, M>): M;
  /** Null in a game of pure luck. */
  readonly adviser: Adviser<V, M> | null;
  /** The match's shuffles so far, with all that `seat` has not seen dealt afresh so as to fit what it has. */
  redeal(match: Match<V, M>, seat: Seat, rng: Rng): (readonly Tile[])[];
}
