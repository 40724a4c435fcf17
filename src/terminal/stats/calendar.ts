import { DailyHistory, dayAfter } from '../../coach/daily/daily-history.ts';
import { counted } from '../../core/language/english.ts';
import { chunks, times } from '../../core/util/lists.ts';
import { coachStore } from '../../node/local-coach.ts';
import { faint, strong } from '../drawing/palette.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MARKS = { won: 'W', drew: 'D', lost: 'L' };

/** The month of `date`, with how each day's deals went, and the streak up to that day. */
export function dailyCalendar(date: string): string[] {
  const history = new DailyHistory(coachStore);
  const [year, month] = date.split('-');
  const first = `${year}-${month}-01`;
  const days = times(31, (day) => dayAfter(first, day)).filter((day) => day.startsWith(`${year}-${month}`));
  const cells = days.map((day, index) => {
    const verdict = history.verdictOn(day);
    const number = String(index + 1).padStart(2);
    return verdict ? strong(number + MARKS[verdict]) : faint(`${number} `);
  });
  const blanks = times((new Date(first).getUTCDay() + 6) % 7, () => '   ');
  return [
    `${strong(`Your daily deals in ${MONTHS[Number(month) - 1]} ${year}`)}. Streak: ${counted(history.streakAt(date), 'day')}.`,
    faint('Mo  Tu  We  Th  Fr  Sa  Su    W won, D drew, L lost'),
    ...chunks([...blanks, ...cells], 7).map((week) => week.join(' ').trimEnd()),
  ];
}
