import { translation } from '../../core/language/translation.ts';
import { theyScore } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

export const es = translation<typeof m>('all-fives.words', {
  tied: 'Hay empate a menos tantos, así que nadie los anota.',
  scoresRounded: ({ people, sum, points }) =>
    `${theyScore(people)} los tantos de los rivales, ${sum}, redondeados: ${points}.`,
  withTheEnds: ({ inPlay, total }) => `Con los ${inPlay} de las puntas, son ${total} en esta mano.`,
  spinnerOpens: 'Se abre la cruz, arriba y abajo.',
  tipPlaying: 'Haz que las puntas sumen 5, 10, 15… y anotas esos puntos.',
  tipWaiting: 'Tras cada jugada se suman las puntas. Un doble en la punta cuenta entero.',
});
