import { existsSync } from 'node:fs';
import type { Game } from '../games/game.ts';
import { dailyId, dailyMatch } from '../match/daily.ts';
import type { Match } from '../match/match.ts';
import { UsageError } from '../util/errors.ts';
import { pathForId } from './data-folder.ts';
import { openFile } from './record-file.ts';

/** The first try at a day's deals, if there has been one. */
export function firstTryAt(game: Game, date: string): Match | null {
  const path = pathForId(dailyId(game, date));
  return existsSync(path) ? openFile(path).match : null;
}

/** A first try that is unfinished goes on. After that, the deals can only be practised. */
export function openDaily(game: Game, date: string, name?: string): Match {
  if (game.pureLuck) throw new UsageError(`${game.name} is pure luck, so it has no daily deal.`);
  const first = firstTryAt(game, date);
  return first && !first.over ? first : dailyMatch(game, { date, firstTry: !first }, name);
}
