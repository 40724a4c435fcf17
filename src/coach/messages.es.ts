import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('coach', {
  nothingToJudge: ({ game }) => `${game} es pura suerte, así que no hay nada que juzgar.`,

  noPuzzles: ({ game }) => `${game} es pura suerte, así que no tiene problemas.`,
  noPositionForTheme: ({ theme }) => `con estas opciones no se encontró ninguna posición sobre el tema ${theme}.`,
  tooFewChoices: ({ game }) => `con estas opciones, en ${game} hay muy poco que decidir para armar un problema.`,
  puzzleStanding: ({ streak, best, rating }) => `racha ${streak}, mejor ${best}, rating ${rating}`,
  lessonStanding: ({ solved, goal }) => `${solved} de ${goal} resueltos`,

  noDaily: ({ game }) => `${game} es pura suerte, así que no tiene reparto del día.`,
  notADate: ({ today, typed }) => `--date debe ser un día escrito como AAAA-MM-DD, por ejemplo ${today}, no ${typed}.`,
  dailyIsKept: 'del reparto del día solo cuenta el primer intento, así que se conserva hasta que acabe su día.',
});
