import type { MatchResult } from '../../coach/daily/match-result.ts';
import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

type Day = { date: string };
type Shared = Day & {
  game: string;
  variant: readonly string[];
  own: MatchResult;
  assisted: boolean;
  hard: MatchResult;
};

const told = ({ verdict, score, rival }: MatchResult): string => `${verdict} ${grouped(score)} to ${grouped(rival)}`;

export const m = messages('play.daily', {
  firstTry: ({ date }: Day) => `The deals of ${date}, the same for everyone. Only this first try counts.`,
  peeked: ({ date }: Day) => `You have seen something of the deals of ${date}, so this try counts as assisted.`,
  practice: ({ date }: Day) => `You have played the deals of ${date}. Only the first try counts: this is practice.`,

  hardsResult: ({ hard }: { hard: MatchResult }) => `Given your hands, the hard bot ${told(hard)}.`,
  streak: ({ days }: { days: number }) => `Streak: ${counted(days, 'day')}.`,
  toShare: 'To share:',
  yourFirstTry: 'Your first try:',
  /** The line to send to friends, with a letter for each round that was won, lost or drawn. */
  shared: ({ game, variant, date, own, assisted, hard }: Shared) => {
    const title = [game, ...variant.map((word) => `(${word})`), date].join(' ');
    const rounds = own.rounds.map((lead) => (lead > 0 ? 'W' : lead < 0 ? 'L' : 'D')).join('');
    return `Daily ${title}: I ${told(own)} (${rounds}${assisted ? ', assisted' : ''}); hard ${told(hard)}`;
  },
});
