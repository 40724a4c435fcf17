import { translation } from '../../core/language/translation.ts';
import { PLACES } from '../shared/grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('tsung-shap', {
  name: 'Tsung Shap',
  blurb: 'El origen chino de Cantón: captura pares y dieces.',
  firstHelp: 'el asiento que sale en la primera mano',

  nothingToClaim: 'solo se puede reclamar un descarte recién hecho',
  notMissed: ({ fault }) => `esa captura no se le escapó a nadie: antes del descarte, ${fault}`,
  notAPair: ({ end, there, tile }) =>
    `un par es la misma ficha dos veces, y ${PLACES[end]} está el ${there}, no el ${tile}`,
  notTurned: ({ turned }) => `la ficha destapada es el ${turned}`,

  missedClaim: ({ points }) => `sin reclamar: ${points} puntos`,
  missedCapture: ({ points }) => `captura perdida: ${points} puntos`,
});
