import { readdirSync } from 'node:fs';
import * as z from 'zod/mini';
import { dataFolder } from '../store/data-folder.ts';
import { SmallFile } from '../store/small-file.ts';
import { quietly } from '../util/errors.ts';
import { dailyOf } from './daily.ts';
import { type MatchResult, resultIn } from './match-result.ts';
import { firstTryAt } from './open-daily.ts';

const result = () =>
  z.object({
    verdict: z.enum(['won', 'drew', 'lost']),
    score: z.number(),
    rival: z.number(),
    rounds: z.array(z.number()),
  });
const shape = () =>
  z.looseObject({ days: z.record(z.string(), z.looseObject({ own: z.optional(result()), hard: result() })) });

/** By the id of a day's first try: how that went, and how `hard` did then, which a better bot must not rewrite. */
export const dailyLog = new SmallFile<z.infer<ReturnType<typeof shape>>>('daily', shape, { days: {} });

const DAY_MS = 86_400_000;

export const dayAfter = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The days whose deals the player has finished, of any game. */
export class DailyHistory {
  private readonly log = dailyLog.read().values.days;
  private readonly byDate = new Map<string, Set<string>>();

  constructor() {
    // Days that were played before there was a log are known only by their files.
    const files = (quietly(() => readdirSync(dataFolder())) ?? []).map((name) => name.replace(/\.json$/, ''));
    for (const id of [...Object.keys(this.log), ...files]) {
      const daily = dailyOf(id);
      if (daily?.firstTry) this.byDate.set(daily.date, (this.byDate.get(daily.date) ?? new Set<string>()).add(id));
    }
  }

  /** The best of the day's first tries. Null if none was finished. */
  verdictOn(date: string): MatchResult['verdict'] | null {
    const verdicts = [...(this.byDate.get(date) ?? [])].map((id) => {
      const match = this.log[id]?.own ? null : firstTryAt(id);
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
