import type { Move } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';
import type { MoveGrade } from '../../search/analysis/grade-move.ts';
import { portableTurn } from './portable-turn.ts';
import type * as tasks from './tasks.ts';

export type Tasks = typeof tasks;

/** Runs one of the tasks wherever keys need not wait for it: on a thread, or in a page's worker. */
export type RunTask = <N extends keyof Tasks>(name: N, task: Parameters<Tasks[N]>[0]) => Promise<ReturnType<Tasks[N]>>;

/** Does the slow thinking, for a room and for the coach. */
export interface Searcher {
  /** What `hard` would play now. */
  move(match: Match): Promise<Move>;
  analyse(match: Match): Promise<Analysis>;
  /** Judges the move that was made in a position. */
  grade(match: Match, position: number): Promise<MoveGrade>;
  hunt(wish: Parameters<Tasks['huntPuzzle']>[0]): Promise<ReturnType<Tasks['huntPuzzle']>>;
}

export const searcherOn = (run: RunTask): Searcher => ({
  move: (match) => run('hardMove', portableTurn(match, match.position)),
  analyse: (match) => run('analyseTurn', portableTurn(match, match.position)),
  grade: (match, position) =>
    run('gradeTurn', { turn: portableTurn(match, position), played: match.steps[position].move }),
  hunt: (wish) => run('huntPuzzle', wish),
});
