import { didYouMean, listed } from '../core/language/spanish.ts';
import { translation } from '../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('games', {
  startHere: 'Para empezar',
  pureLuck: 'Pura suerte',
  aroundTheWorld: 'De todo el mundo',
  unknownGame: ({ typed, meant, ids }) =>
    `no hay ningún juego llamado ${typed}.${didYouMean(meant)} Los juegos son ${listed(ids)}.`,
  unknownTheme: ({ game, typed, meant, ids }) =>
    `${game} no tiene el tema ${typed}.${didYouMean(meant)} Sus temas son ${listed(ids)}.`,
});
