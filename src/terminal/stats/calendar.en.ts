import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export const m = messages('stats.calendar', {
  /** `month` is from 1 to 12. */
  heading: ({ month, year }: { month: number; year: string }) => `Your daily deals in ${MONTHS[month - 1]} ${year}`,
  streak: ({ days }: { days: number }) => `Streak: ${counted(days, 'day')}.`,
  /** From Monday, four columns to a day. */
  weekdays: 'Mo  Tu  We  Th  Fr  Sa  Su',
  legend: 'W won, D drew, L lost',
  // One letter each, as in the legend.
  won: 'W',
  drew: 'D',
  lost: 'L',
});
