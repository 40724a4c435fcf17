import { translation } from '../../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('tables', {
  placeAmong: ({ place, count }) => `${place} de ${count}`,
  doesNotFit: 'Esa ficha no va. Elige una con ▲.',

  handsHidden: 'Las fichas están ocultas.',
  noTilesLeft: 'No quedan fichas.',
  rowOfHand: ({ row, rows }) => `Fila ${row} de ${rows}: con ←→ ves las demás.`,
  undealt: 'Sin repartir',

  emptyRow: 'La fila está vacía.',
  played: 'jugada',
  theRow: 'la fila',

  out: 'dominó',
});
