import type { Move } from '../../core/game/game.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Level } from '../../core/match/seats.ts';
import { allBest, replaced } from '../../core/util/lists.ts';
import { mean } from '../../core/util/statistics.ts';
import type { HandTurn } from '../sampling/evidence.ts';
import { Search } from '../sampling/search.ts';
import type { Tactics } from '../tactics.ts';
import type { Analysis } from './analyse.ts';
import { analyse, rankOf, withMove } from './analyse.ts';

export interface MoveGrade<M extends Move = Move> {
  readonly analysis: Analysis<M>;
  /** Where the move that was played stands in it. */
  readonly rank: number;
  /** `fine` is not the first choice, but too close to it to call. */
  readonly verdict: 'best' | 'fine' | 'mistake';
  /** The points that it gave away, however few. */
  readonly lost: number;
  /** What each level would have given away in its place. */
  readonly lostBy: Readonly<Record<Level, number>>;
  /** A chance to score that the move passed up. */
  readonly missed: Message | null;
}

export function gradeMove(turn: HandTurn, played: HandMove, tactics: Tactics): MoveGrade<HandMove> {
  const { view, legal } = turn;
  const analysis = analyse(turn, tactics);
  const rankOfMove = (move: HandMove): number => rankOf(analysis, move, (each) => tactics.effect(view.table, each));
  const lostWith = (move: HandMove): number => Math.max(0, analysis[0].points - analysis[rankOfMove(move)].points);
  const lostWithBest = (rate: (move: HandMove) => number): number => mean(allBest(legal, rate).map(lostWith));

  const hardsMove = new Search(turn, tactics).bestMove();
  const [rank, lost] = [rankOfMove(played), lostWith(played)];
  // Where two searches disagree, neither is sure enough to call a mistake.
  const isMistake = analysis[rank].clearlyWorse && lost > 0 && rank !== rankOfMove(hardsMove);
  const isAsGood = analysis[rank].line !== undefined && !analysis[rank].clearlyWorse;
  const graded = analysis[rank].line ? analysis[rank] : { ...analysis[rank], clearlyWorse: isMistake };
  const listed = legal.find((move) => move.tile === played.tile && rankOfMove(move) === rank) ?? played;
  return {
    analysis: withMove(replaced(analysis, rank, graded), rank, listed),
    rank,
    verdict: rank === 0 || isAsGood ? 'best' : isMistake ? 'mistake' : 'fine',
    lost,
    lostBy: {
      random: mean(legal.map(lostWith)),
      easy: lostWithBest((move) => tactics.gain(view.table, move, view.hand)),
      medium: lostWithBest(tactics.heuristic(view.table, view.hand)),
      hard: lostWith(hardsMove),
    },
    missed: rank === 0 ? null : (tactics.missedChance?.(view, played) ?? null),
  };
}
