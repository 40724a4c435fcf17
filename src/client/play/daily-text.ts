import type { DailyInPlay } from '../../coach/daily/daily.ts';
import type { DailyResult } from '../../coach/daily/daily-result.ts';
import type { Game } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import { m } from './daily.en.ts';

export function dailyWelcome(t: Language, { date, firstTry, peeked }: DailyInPlay): string {
  if (!firstTry) return t(m.practice({ date }));
  return t(peeked ? m.peeked({ date }) : m.firstTry({ date }));
}

/** How `hard` did, and then the line to send to friends. */
export function dailyLines(
  t: Language,
  game: Game,
  { date, variant, firstTry, hard, streak, counted }: DailyResult,
  tellsStreak = true,
): string[] {
  const par = m.hardsResult({ hard });
  if (!counted) return [t(par)];
  const { assisted, ...own } = counted;
  return [
    [par, ...(tellsStreak ? [m.streak({ days: streak })] : []), firstTry ? m.toShare : m.yourFirstTry].map(t).join(' '),
    t(m.shared({ game: game.name, variant, date, own, assisted, hard })),
  ];
}
