import { Does, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { Finishes } from './pegging.ts';
import type { m } from './words.en.ts';

function ways({ counts, countsChippingOut, needsOne }: Finishes): string {
  return [
    ...(counts.length > 0 ? [`sumar ${listed(counts, 'o')}`] : []),
    ...(countsChippingOut.length > 0 ? [`dominar con ${listed(countsChippingOut, 'o')}`] : []),
    ...(needsOne ? ['dominar sin anotar'] : []),
  ].join(', o ');
}

export const es = translation<typeof m>('fives-and-threes.words', {
  chippingOutScores: 'Dominar vale 1 más, salvo que así se pase de la meta.',
  stalemateScoresNothing: 'Eso no da puntos.',
  restWasPegged: 'Lo demás se anotó jugando: las fichas que quedan nunca cuentan.',
  overshot: ({ points }) => `Con ${points} se pasaría de la meta, así que no se anota nada.`,
  includesChippingOut: 'Eso incluye 1 por dominar.',
  sideNeeds: ({ people, needed, finishes }) =>
    `${Does(people, 'necesitas', 'necesita')} ${needed}${finishes ? `: ${ways(finishes)}` : ''}.`,
  tipPlaying: 'Si las puntas suman cincos o treses justos, anotas 1 por cada uno.',
  tipWaiting: 'La mejor suma es 15, que da 8 puntos. A la meta hay que llegar justo.',

  home: 'meta',
  needs: ({ needed }) => `${needed === 1 ? 'falta' : 'faltan'} ${needed}`,
  toFinish: (finishes) => `Para ganar: ${ways(finishes)}.`,
  emblem: '15: van 8',
});
