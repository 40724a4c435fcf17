import type { CoachStore } from '../coach-parts.ts';
import { dailyOf } from './daily.ts';
import type { DailyLog } from './daily-log.ts';
import { type MatchResult, resultIn } from './match-result.ts';

const DAY_MS = 86_400_000;

export const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The days whose deals the player has finished, of any game. */
export class DailyHistory {
  private readonly log: DailyLog['days'];
  private readonly byDate = new Map<string, Set<string>>();

  constructor(private readonly store: CoachStore) {
    this.log = store.daily.read().values.days;
    // Days that were played before there was a log are known only by their files.
    for (const id of [...Object.keys(this.log), ...store.ids()]) {
      const daily = dailyOf(id);
      if (daily?.firstTry) this.byDate.set(daily.date, (this.byDate.get(daily.date) ?? new Set<string>()).add(id));
    }
  }

  /** The best of the day's first tries. Null if none was finished. */
  verdictOn(date: string): MatchResult['verdict'] | null {
    const verdicts = [...(this.byDate.get(date) ?? [])].map((id) => {
      const match = this.log[id]?.own ? null : this.store.withId(id);
      return (match?.over ? resultIn(match) : this.log[id]?.own)?.verdict;
    });
    return (['won', 'drew', 'lost'] as const).find((verdict) => verdicts.includes(verdict)) ?? null;
  }

  /** The days in a row up to `date`. That day itself does not break it, as it may yet be played. */
  streakAt(date: string): number {
    let day = this.verdictOn(date) ? date : dayAfter(date, -1);
    let streak = 0;
    for (; this.verdictOn(day); day = dayAfter(day, -1)) streak++;
    return streak;
  }
}
