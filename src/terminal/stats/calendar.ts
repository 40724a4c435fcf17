import { DailyHistory, dayAfter } from '../../coach/daily/daily-history.ts';
import type { Language } from '../../core/language/message.ts';
import { chunks, times } from '../../core/util/lists.ts';
import { coachStore } from '../../node/local-coach.ts';
import { faint, strong } from '../drawing/palette.ts';
import { m } from './calendar.en.ts';

/** The month of `date`, with how each day's deals went, and the streak up to that day. */
export function dailyCalendar(t: Language, date: string): string[] {
  const history = new DailyHistory(coachStore);
  const [year, month] = date.split('-');
  const first = `${year}-${month}-01`;
  const days = times(31, (day) => dayAfter(first, day)).filter((day) => day.startsWith(`${year}-${month}`));
  const cells = days.map((day, index) => {
    const verdict = history.verdictOn(day);
    const number = String(index + 1).padStart(2);
    return verdict ? strong(number + t(m[verdict])) : faint(`${number} `);
  });
  const blanks = times((new Date(first).getUTCDay() + 6) % 7, () => '   ');
  return [
    `${strong(t(m.heading({ month: Number(month), year })))}. ${t(m.streak({ days: history.streakAt(date) }))}`,
    faint(`${t(m.weekdays)}    ${t(m.legend)}`),
    ...chunks([...blanks, ...cells], 7).map((week) => week.join(' ').trimEnd()),
  ];
}
