import * as z from 'zod/mini';
import { SmallFile } from './small-file.ts';

const count = () => z.int().check(z.gte(0));

const shape = () =>
  z.looseObject({
    tried: count(),
    solved: count(),
    streak: count(),
    bestStreak: count(),
    /** The player's own mistakes that they have since put right. */
    mended: z.array(z.string()),
  });

export type PuzzleRecord = z.infer<ReturnType<typeof shape>>;

export const puzzleFile = new SmallFile<PuzzleRecord>('puzzles', shape, {
  tried: 0,
  solved: 0,
  streak: 0,
  bestStreak: 0,
  mended: [],
});

/** `mistake` names the player's own mistake that the puzzle was made from. */
export function afterTry(record: PuzzleRecord, right: boolean, mistake?: string): PuzzleRecord {
  const streak = right ? record.streak + 1 : 0;
  return {
    ...record,
    tried: record.tried + 1,
    solved: record.solved + Number(right),
    streak,
    bestStreak: Math.max(streak, record.bestStreak),
    mended: right && mistake ? [...record.mended, mistake] : record.mended,
  };
}
