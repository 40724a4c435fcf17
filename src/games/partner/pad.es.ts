import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('partner.pad', {
  allHands: 'Tantos de los cuatro',
  bonus: 'Premio',
  capicua: ({ points }) => `Capicúa +${points}`,
  chuchazo: ({ points }) => `Chuchazo +${points}`,
  pass: ({ points }) => `Pase corrido +${points}`,
  openingPassOnDouble: ({ points }) => `Pase de salida con doble +${points}`,
  openingPass: ({ points }) => `Pase de salida +${points}`,
  prize: ({ points }) => `Premio +${points}`,
  notGiven: 'Con un pase no se gana la partida',
  backToNought: 'Todos vuelven a cero',

  side: 'El tranque lo gana la pareja con menos tantos.',
  hand: 'El tranque lo gana quien tiene menos tantos.',
  blocker: 'Gana quien trancó, salvo que quien le sigue tenga menos.',
});
