import { counted } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './calendar.en.ts';

const MONTHS = 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' ');

export const es = translation<typeof m>('stats.calendar', {
  heading: ({ month, year }) => `Tus repartos del día en ${MONTHS[month - 1]} de ${year}`,
  streak: ({ days }) => `Racha: ${counted(days, 'día')}.`,
  weekdays: 'Lu  Ma  Mi  Ju  Vi  Sá  Do',
  legend: 'G ganaste, E empataste, P perdiste',
  won: 'G',
  drew: 'E',
  lost: 'P',
});
