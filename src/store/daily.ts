import { existsSync } from 'node:fs';
import type { Game } from '../games/game.ts';
import { dailyId, dailyMatch } from '../match/daily.ts';
import type { Match } from '../match/match.ts';
import { UsageError } from '../util/errors.ts';
import { pathForId } from './data-folder.ts';
import { openFile } from './record-file.ts';
import type { SavedMatch } from './saved-matches.ts';

/** The first try at a day's deals, if there has been one. */
export function firstTryAt(game: Game, date: string): Match | null {
  const path = pathForId(dailyId(game, date));
  return existsSync(path) ? openFile(path).match : null;
}

/**
 * A first try that is unfinished goes on. After that, the deals can only be practised. If one of the `recent` matches
 * was dealt from the same seed, the deals have been seen.
 */
export function openDaily(game: Game, date: string, recent: readonly SavedMatch[], name?: string): Match {
  if (game.pureLuck) throw new UsageError(`${game.name} is pure luck, so it has no daily deal.`);
  const first = firstTryAt(game, date);
  const match = first && !first.over ? first : dailyMatch(game, { date, firstTry: !first }, name);
  if (recent.some(({ summary: { seed, id } }) => seed === match.seed && id !== match.notes.id))
    match.notes.peeked = true;
  return match;
}
