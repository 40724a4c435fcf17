import { counted, does } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { KINDS, PLACES, SIDES, some } from '../shared/grammar.es.ts';
import type { m } from './themes.en.ts';
import type { Capture } from './words.en.ts';

const label = ({ kind, end }: Capture): string => `${KINDS[kind]}${end ? ` ${SIDES[end]}` : ''}`;

const phrase = ({ kind, end }: Capture): string => `el ${KINDS[kind]}${end ? ` ${PLACES[end]}` : ''}`;

export const es = translation<typeof m>('tsung-shap.themes', {
  discardLabel: ({ end }) => (end ? `descartar ${SIDES[end]}` : 'descartar'),
  discardPhrase: ({ end }) => (end ? `descartar ${PLACES[end]}` : 'descartar'),
  takeLabel: (capture) => `capturar ${label(capture)}`,
  takePhrase: (capture) => `capturar ${phrase(capture)}`,
  claimLabel: (capture) => `reclamar ${label(capture)}`,
  claimPhrase: (capture) => `reclamar ${phrase(capture)}`,

  takeTheCaptureName: 'Los puntos, primero',
  takeTheCaptureLesson:
    'Prueba la ficha destapada con las dos puntas: la misma ficha, o una suma de diez, veinte o treinta. La captura que se te escapa la puede reclamar tu rival.',
  takeTheCapture: ({ better, other, points, tiles, otherPoints }) =>
    `${better} da ${points}, con ${some(tiles)}; ${other} ${otherPoints ? `da ${otherPoints}` : 'no da nada'}`,
  captureOrBeClaimed: ({ better, other, points, tiles, opponent }) =>
    `${better} da ${points}, con ${some(tiles)}; tras ${other}, ${does(opponent, 'puedes', 'puede')} reclamar esa captura`,

  safeEndName: 'Deja poco que capturar',
  safeEndLesson:
    'Un par vale mucho más que un trío. Tapa con tu ficha la punta cuya gemela aún no se ha visto, y deja libres las puntas que pocas fichas puedan capturar.',
  smallerCapture: ({ better, other, tile, points, atMost }) =>
    `tras ${other}, un ${tile} sin ver capturaría ${points}; tras ${better}, ninguna ficha sin ver podría capturar${atMost > 0 ? ` más de ${atMost}` : ''}`,
  fewerCaptures: ({ better, other, unseen, many, few }) =>
    `tras ${other}, ${many} de ${counted(unseen, 'ficha')} sin ver ${many === 1 ? 'podría' : 'podrían'} capturar; tras ${better}, ${few ? `solo ${few}` : 'ninguna'}`,
});
