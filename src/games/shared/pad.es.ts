import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('games.pad', {
  whoWon: '¿Quién ganó la mano?',
  whoWentOut: '¿Quién dominó?',
  tie: 'Empate',
  blocked: 'Tranque',
  otherHands: 'Tantos de los rivales',
  points: 'Puntos',

  opens: ({ who }) => `La salida: ${who}`,
  highestDoubleOpens: 'Sale el doble más alto',
  nextSeatOpens: 'Sale quien sigue',
});
