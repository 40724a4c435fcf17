import type { DailyResult } from '../../coach/daily/daily-result.ts';
import type { MatchResult } from '../../coach/daily/match-result.ts';
import type { Game } from '../../core/game/game.ts';
import { counted } from '../../core/language/english.ts';
import { grouped } from '../../core/util/text.ts';
import type { DailyInPlay } from './room-owner.ts';

export function dailyWelcome({ date, firstTry, peeked }: DailyInPlay): string {
  if (!firstTry) return `You have played the deals of ${date}. Only the first try counts: this is practice.`;
  return peeked
    ? `You have seen something of the deals of ${date}, so this try counts as assisted.`
    : `The deals of ${date}, the same for everyone. Only this first try counts.`;
}

const told = ({ verdict, score, rival }: MatchResult): string => `${verdict} ${grouped(score)} to ${grouped(rival)}`;

/** How `hard` did, and then the line to send to friends. */
export function dailyLines(
  game: Game,
  { date, variant, firstTry, hard, streak, counted: first }: DailyResult,
  tellsStreak = true,
): string[] {
  const par = `Given your hands, the hard bot ${told(hard)}.`;
  if (!first) return [par];
  const rounds = first.rounds.map((lead) => (lead > 0 ? 'W' : lead < 0 ? 'L' : 'D')).join('');
  return [
    `${par}${tellsStreak ? ` Streak: ${counted(streak, 'day')}.` : ''} ${firstTry ? 'To share:' : 'Your first try:'}`,
    `Daily ${[game.name, ...variant.map((word) => `(${word})`), date].join(' ')}: I ${told(first)} (${rounds}${first.assisted ? ', assisted' : ''}); hard ${told(hard)}`,
  ];
}
