import type { Preferences } from '../client/play/preferences.ts';
import type { PuzzlesInLines } from '../terminal/puzzles/puzzles-in-lines.ts';
import { terminal } from './stdio.ts';

/** Runs puzzles or lessons on this terminal, and then lets go of its input. */
export async function coachInLines(
  preferences: Preferences,
  run: (lines: PuzzlesInLines) => Promise<unknown>,
): Promise<void> {
  const lines = new (await import('../terminal/puzzles/puzzles-in-lines.ts')).PuzzlesInLines(terminal, preferences);
  try {
    await run(lines);
  } finally {
    lines.close();
    process.stdin.destroy();
  }
}
