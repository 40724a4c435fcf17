import type { Match } from '../match/match.ts';
import type { Preferences } from '../ui/play/preferences.ts';
import { canDrawTable } from '../ui/terminal/abilities.ts';

interface Arrangements {
  readonly preferences: Preferences;
  readonly plain?: boolean;
  readonly file?: string;
}

/** Plays a match at the table, or in line mode. Whatever needs Ink is imported late, so other commands start sooner. */
export async function sitDown(match: Match, { preferences, plain, file }: Arrangements): Promise<void> {
  const { Sitting } = await import('../ui/play/sitting.ts');
  if (canDrawTable() && !plain) {
    const { showTable } = await import('../ui/entrances.tsx');
    return showTable(new Sitting(match, preferences, { file }));
  }
  const { playInLines } = await import('../ui/play/line-mode.ts');
  return playInLines(new Sitting(match, preferences, { file, onBotStderr: (text) => process.stderr.write(text) }));
}
