import type { Game } from '../../core/game/game.ts';
import type { OptionValues } from '../../core/game/options.ts';
import type { Match } from '../../core/match/match.ts';
import { Failure, UsageError } from '../../core/util/errors.ts';
import type { CoachStore } from '../coach-parts.ts';
import { m } from '../messages.en.ts';
import { isWhole, type SavedEntry, type SavedMatch } from '../summary.ts';
import { dailyId, dailyMatch, dailyOf, today } from './daily.ts';

/** Which day's deals are wanted, and by whom. */
export interface DailyRequest {
  readonly game: Game;
  readonly given?: OptionValues;
  readonly date: string;
  readonly name?: string;
}

/**
 * A first try that is unfinished goes on. After that, or if its file is damaged, the deals can only be practised. If one
 * of the `recent` matches was dealt from the same seed, the deals have been seen.
 */
export function openDaily(
  store: CoachStore,
  { game, given = {}, date, name }: DailyRequest,
  recent: readonly SavedMatch[],
): Match {
  if (game.pureLuck) throw new UsageError(m.noDaily({ game: game.name }));
  const firstId = dailyId(game, given, date);
  const first = store.withId(firstId);
  const firstTry = !store.ids().includes(firstId);
  const match = first && !first.over ? first : dailyMatch(game, given, { date, firstId, firstTry }, name);
  if (recent.some(({ summary: { seed, id } }) => seed === match.seed && id !== match.notes.id))
    match.notes.peeked = true;
  return match;
}

export function checkMayDelete(entry: SavedEntry): void {
  const daily = isWhole(entry) ? dailyOf(entry.summary.id) : null;
  if (daily?.firstTry && daily.date >= today()) throw new Failure(m.dailyIsKept);
}
