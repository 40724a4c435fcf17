import type { Puzzle } from '../../puzzles/puzzle.ts';

export function puzzleTask({ mistake, isKnown, theme, rating }: Puzzle): string {
  if (mistake) return 'From a match of yours, in which you went wrong here. Find the best move.';
  if (isKnown) return 'You have seen this one, so it does not count.';
  return `${theme ? `${theme.name}.` : `Rated ${rating}.`} One move is clearly best. Find it.`;
}

/** What stands beside the move of rank `picked`, once the one of rank `tried` has been. */
export function puzzleVerdict(picked: number, tried: number | null): string {
  if (picked === tried) return tried === 0 ? 'Right' : 'Wrong';
  return picked === 0 ? 'The answer' : 'Instead';
}
