import { grouped, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const place = ({ move, moves }: { move: number; moves: number }): string =>
  `Repetición: jugada ${grouped(move)} de ${grouped(moves)}`;

export const es = translation<typeof m>('replay', {
  fromSeat: ({ who, ...at }) => `${place(at)}, desde ${ownedBy(who, 'el asiento')}.`,
  faceUp: (at) => `${place(at)}, todo boca arriba.`,
  assisted: 'Ahora cuenta como con ayuda.',

  moveTip: 'jugada',
  roundTip: 'mano',
  jumpTip: 'saltar',
  stopTip: 'parar',
  playTip: 'auto',
  seatTip: 'asiento',
  hideHandsTip: 'tapar',
  showHandsTip: 'destapar',

  moveHelp: 'una jugada atrás o adelante',
  roundHelp: 'una mano atrás o adelante',
  startHelp: 'al principio',
  endHelp: 'al final',
  autoplayHelp: 'avance automático: sí o no',
  seatHelp: 'mirar desde un asiento u otro',
  faceUpHelp: 'destapar todas las fichas',
  pagesHelp: 'jugadas, fichas sin ver, mesa',
});
