import type { PuzzleRecord } from '../../puzzles/puzzle-record.ts';
import type { Puzzle } from '../../puzzles/puzzles.ts';

export function puzzleTask({ mistake, isKnown }: Puzzle): string {
  if (mistake) return 'From a match of yours, in which you went wrong here. Find the best move.';
  return isKnown ? 'You have seen this one, so it does not count.' : 'One move is clearly best. Find it.';
}

export const streakOf = ({ streak, bestStreak }: PuzzleRecord): string => `streak ${streak}, best ${bestStreak}`;

/** What stands beside the move of rank `picked`, once the one of rank `tried` has been. */
export function puzzleVerdict(picked: number, tried: number | null): string {
  if (picked === tried) return tried === 0 ? 'Right' : 'Wrong';
  return picked === 0 ? 'The answer' : 'Instead';
}
