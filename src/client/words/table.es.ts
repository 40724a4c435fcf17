import { everyone, grouped } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './table.en.ts';

export const es = translation<typeof m>('words.table', {
  roundOver: ({ round }) => `Terminó la mano ${round}`,
  out: 'dominó',

  figure: ({ number }) => grouped(number),
  partner: 'pareja',
  side: ({ people }) => everyone(people),
  us: 'Nosotros',
  them: 'Ellos',

  rulesTitle: 'Reglas',
  roundTitle: 'Las jugadas hasta ahora',
  unseenTitle: 'Las fichas que no has visto',
  rankingTitle: 'Todas las jugadas, de mejor a peor',
  whileAway: 'Mientras no estabas',
  rulings: 'Nuestro criterio, donde las reglas publicadas callan o no coinciden',

  layingDown: 'Muestras tus fichas…',
  drawing: 'No llevas, así que robas…',
  passing: 'No tienes jugada, así que pasas…',
  autoplayOn: 'Juego automático activado.',
  paused: ({ cause }) =>
    `Juego en pausa, porque no se puede guardar la partida: ${cause}. No se pierde nada, y se reanudará sola.`,
  drawnTileFits: ({ tile }) => `El ${tile} que acabas de robar te sirve.`,
  day: ({ date, isUtc }) => `${date.split('-').reverse().join('/')}${isUtc ? ' UTC' : ''}`,
});
