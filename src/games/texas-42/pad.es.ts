import { counted } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './pad.en.ts';

export const es = translation<typeof m>('texas-42.pad', {
  whoBid: '¿Quién se quedó la apuesta?',
  allPassed: 'Pasaron los cuatro',
  bid: 'Apuesta',
  marks: ({ marks }) => counted(marks, 'marca'),
  taken: 'Hicieron',
  result: 'Resultado',
  madeIt: 'Cumplida',
  wereSet: 'Tumbada',
  made: ({ bid }) => (bid ? `Apuesta de ${bid} cumplida` : 'Apuesta cumplida'),
  set: ({ bid }) => (bid ? `Apuesta de ${bid} tumbada` : 'Apuesta tumbada'),
  bidsFirst: ({ who }) => `Habla primero: ${who}`,
  noSuchBid: ({ lowest, all, highest }) =>
    `Se apuesta de ${lowest} a ${all}, o un múltiplo de ${all} hasta ${highest}.`,
  tooManyTaken: ({ all }) => `En una mano solo hay ${all} puntos.`,
});
