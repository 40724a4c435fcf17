import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('fives-and-threes.pad', {
  whoChippedOut: '¿Quién dominó?',
  lastTile: 'Puntos de la última ficha',
  aboutLastTile: 'Si la última ficha anotó, elige aquí sus puntos: se suman junto con el de dominar.',
  tooMany: ({ points }) => `Con ${points} se pasaría de la meta`,
});
