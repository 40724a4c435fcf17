import type { Puzzle } from '../../room/puzzles.ts';
import type { PuzzleRecord } from '../../store/puzzle-record.ts';

export const puzzleTask = ({ mistake }: Puzzle): string =>
  mistake
    ? 'From a match of yours, in which you went wrong here. Find the best move.'
    : 'One move is clearly best. Find it.';

export const streakOf = ({ streak, bestStreak }: PuzzleRecord): string => `streak ${streak}, best ${bestStreak}`;

export const puzzleVerdict = (rank: number | null): string =>
  rank === 0 ? 'Right' : rank === null ? 'The answer' : 'Wrong';
