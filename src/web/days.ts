import { daysIn } from '../client/words/days.ts';

export const dayOf = daysIn(new Intl.DateTimeFormat().resolvedOptions().timeZone);
