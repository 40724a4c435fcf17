import * as z from 'zod/mini';
import { RATINGS } from '../../search/analysis/difficulty.ts';

const count = () => z.int().check(z.gte(0));

export const puzzleRecordShape = () =>
  z.looseObject({
    tried: count(),
    solved: count(),
    streak: count(),
    bestStreak: count(),
    /** The player's own mistakes that they have since put right. */
    mended: z.array(z.string()),
    /** The latest puzzles that were made from a seed, whose answers are now known. */
    answered: z.optional(z.array(z.string())),
    /** The player's puzzle rating, and how many tries it rests on. */
    rating: z.optional(z.number()),
    rated: z.optional(count()),
    /** By game and theme, as in `canton/bait`: the lesson's positions that were tried, and solved. */
    lessons: z.optional(z.record(z.string(), z.object({ tried: count(), solved: count() }))),
  });

export type PuzzleRecord = z.infer<ReturnType<typeof puzzleRecordShape>>;

export const NO_PUZZLES: PuzzleRecord = {
  tried: 0,
  solved: 0,
  streak: 0,
  bestStreak: 0,
  mended: [],
};

const MOST_REMEMBERED = 500;

/** A puzzle's name in the record, and whether it was made from a mistake of the player's own. */
export interface PuzzleName {
  readonly key: string;
  readonly isOwn: boolean;
  /** Null for a try that is not rated. */
  readonly rating: number | null;
}

export const ratingIn = ({ rating }: PuzzleRecord): number => rating ?? RATINGS.usual;

/** Elo's formula, with the puzzle as the opponent. The first tries move it most. */
function ratingAfter(record: PuzzleRecord, right: boolean, puzzle: number): number {
  const expected = 1 / (1 + 10 ** ((puzzle - ratingIn(record)) / 400));
  const step = Math.max(32, 120 - 8 * (record.rated ?? 0));
  return Math.round(ratingIn(record) + step * (Number(right) - expected));
}

export function afterTry(record: PuzzleRecord, right: boolean, { key, isOwn, rating }: PuzzleName): PuzzleRecord {
  const { mended, answered = [] } = record;
  if (answered.includes(key)) return record;
  const streak = right ? record.streak + 1 : 0;
  return {
    ...record,
    tried: record.tried + 1,
    solved: record.solved + Number(right),
    // An own mistake comes back until it is mended, and a named theme gives half the answer away.
    ...(rating !== null && { rating: ratingAfter(record, right, rating), rated: (record.rated ?? 0) + 1 }),
    streak,
    bestStreak: Math.max(streak, record.bestStreak),
    mended: right && isOwn ? [...mended, key] : mended,
    answered: isOwn ? answered : [...answered, key].slice(-MOST_REMEMBERED),
  };
}
