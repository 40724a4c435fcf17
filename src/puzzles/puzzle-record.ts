import * as z from 'zod/mini';
import { SmallFile } from '../store/small-file.ts';

const count = () => z.int().check(z.gte(0));

const shape = () =>
  z.looseObject({
    tried: count(),
    solved: count(),
    streak: count(),
    bestStreak: count(),
    /** The player's own mistakes that they have since put right. */
    mended: z.array(z.string()),
    /** The latest puzzles that were made from a seed, whose answers are now known. */
    answered: z.optional(z.array(z.string())),
  });

export type PuzzleRecord = z.infer<ReturnType<typeof shape>>;

export const puzzleFile = new SmallFile<PuzzleRecord>('puzzles', shape, {
  tried: 0,
  solved: 0,
  streak: 0,
  bestStreak: 0,
  mended: [],
});

const MOST_REMEMBERED = 500;

/** A puzzle's name in the record, and whether it was made from a mistake of the player's own. */
export interface PuzzleName {
  readonly key: string;
  readonly isOwn: boolean;
}

export function afterTry(record: PuzzleRecord, right: boolean, { key, isOwn }: PuzzleName): PuzzleRecord {
  const { mended, answered = [] } = record;
  if (answered.includes(key)) return record;
  const streak = right ? record.streak + 1 : 0;
  return {
    ...record,
    tried: record.tried + 1,
    solved: record.solved + Number(right),
    streak,
    bestStreak: Math.max(streak, record.bestStreak),
    mended: right && isOwn ? [...mended, key] : mended,
    answered: isOwn ? answered : [...answered, key].slice(-MOST_REMEMBERED),
  };
}
