import type { Match } from '../../core/match/match.ts';
import type { CoachStore } from '../coach-parts.ts';
import { summaryOf } from '../summary.ts';
import type { Daily } from './daily.ts';
import { dailyOf, dailyVariant } from './daily.ts';
import { DailyHistory } from './daily-history.ts';
import type { HardsGame } from './hards-game.ts';
import type { MatchResult } from './match-result.ts';
import { resultIn } from './match-result.ts';

export interface DailyResult extends Daily {
  readonly variant: readonly string[];
  readonly own: MatchResult;
  readonly hard: MatchResult;
  /** The days in a row that have been played, up to this one. */
  readonly streak: number;
  /** The try that counts: this one, or an earlier one. */
  readonly counted: (MatchResult & { readonly assisted: boolean }) | null;
}

/** A screen asks at every frame. */
const known = new WeakMap<Match, DailyResult>();

/** Null unless the match is a daily one, and over. The first time for a day, it goes in the log. */
export function dailyResultIn(store: CoachStore, match: Match, hardsGame: HardsGame | null): DailyResult | null {
  const daily = dailyOf(match.notes.id);
  if (!daily || !hardsGame || !match.over) return null;
  const before = known.get(match);
  if (before?.own.score === match.view(null).scores[0]) return before;
  const first = daily.firstTry ? match : store.withId(daily.firstId);
  const logged = store.daily.read().values.days[daily.firstId];
  const hard = logged?.hard ?? resultIn(hardsGame.finished());
  const own = first?.over ? resultIn(first) : undefined;
  if (!logged) void store.daily.update((log) => ({ ...log, days: { [daily.firstId]: { own, hard }, ...log.days } }));
  const result = {
    ...daily,
    hard,
    variant: dailyVariant(match.game, match.options),
    own: resultIn(match),
    streak: new DailyHistory(store).streakAt(daily.date),
    counted: first && own ? { ...own, assisted: summaryOf(first).assisted } : null,
  };
  known.set(match, result);
  return result;
}
