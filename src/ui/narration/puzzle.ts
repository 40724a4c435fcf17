import type { PuzzleRecord } from '../../store/puzzle-record.ts';
import type { Puzzle } from '../../study/puzzles.ts';

export function puzzleTask({ mistake, isKnown }: Puzzle): string {
  if (mistake) return 'From a match of yours, in which you went wrong here. Find the best move.';
  return isKnown ? 'You have seen this one, so it does not count.' : 'One move is clearly best. Find it.';
}

export const streakOf = ({ streak, bestStreak }: PuzzleRecord): string => `streak ${streak}, best ${bestStreak}`;

export const puzzleVerdict = (rank: number | null): string =>
  rank === 0 ? 'Right' : rank === null ? 'The answer' : 'Wrong';
