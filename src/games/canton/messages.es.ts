import { translation } from '../../core/language/translation.ts';
import { KINDS } from '../shared/grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('canton', {
  name: 'Cantón',
  blurb: 'Llévate fichas de la fila sumando 12, 10, 20 o 30.',
  usualTarget: '1000 entre dos, 700 entre tres, 500 entre cuatro',
  usualRounds: 'hasta llegar a la meta',
  drawAfterHelp: 'se roba solo tras combinar, o tras cada jugada, que premia más la habilidad',

  missedMeld: ({ kind, tile, points }) => `combinación perdida: un ${KINDS[kind]} de ${points} con el ${tile}`,
});
