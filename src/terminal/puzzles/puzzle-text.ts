import type { Puzzle } from '../../coach/puzzles/puzzle.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';

export function puzzleTask({ mistake, isKnown, theme, rating }: Puzzle): string {
  if (mistake) return 'From a match of yours, in which you went wrong here. Find the best move.';
  if (isKnown) return 'You have seen this one, so it does not count.';
  return `${theme ? `${theme.name}.` : `Rated ${rating}.`} One move is clearly best. Find it.`;
}

/** A bid that is next to the best one is right too. */
export const isRight = (analysis: Analysis, tried: number | null): boolean =>
  tried !== null && !analysis[tried].clearlyWorse;

/** What stands beside the move of rank `picked`, once the one of rank `tried` has been. */
export function puzzleVerdict(analysis: Analysis, picked: number, tried: number | null): string {
  if (picked === tried) return isRight(analysis, tried) ? 'Right' : 'Wrong';
  return picked === 0 ? 'The answer' : 'Instead';
}
