import type { Preferences } from '../ui/live-match/preferences.ts';
import type { PuzzlesInLines } from '../ui/puzzles/puzzles-in-lines.ts';
import { terminal } from './stdio.ts';

/** Runs puzzles or lessons on this terminal, and then lets go of its input. */
export async function coachInLines(
  preferences: Preferences,
  run: (lines: PuzzlesInLines) => Promise<unknown>,
): Promise<void> {
  const lines = new (await import('../ui/puzzles/puzzles-in-lines.ts')).PuzzlesInLines(terminal, preferences);
  try {
    await run(lines);
  } finally {
    lines.close();
    process.stdin.destroy();
  }
}
