import { listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const nameOf = (train: number | 'mexican'): string => (train === 'mexican' ? 'tren mexicano' : `tren ${train}`);

export const es = translation<typeof m>('mexican-train', {
  name: 'Tren mexicano',
  blurb: 'Arma tu tren y suelta fichas. Gana quien suma menos.',
  usualHand: '15 hasta con cuatro jugadores, 12 con cinco o seis, y 11 con más; con --set 9, son 10, 8 y 6',
  firstTurnHelp:
    'en el primer turno pones en tu tren las fichas que quieras; con free, ningún doble abierto lo aplaza; con one, es un turno como los demás',

  noSuchTrain: ({ train, players }) => `no hay tren ${train}, porque son ${players} jugadores`,
  openDouble: ({ double, train }) => `el ${double} del ${nameOf(train)} está abierto, y primero hay que taparlo`,
  ownTrainOnly: ({ train }) => `en el primer turno solo juegas en tu tren, el ${nameOf(train)}`,
  notMarked: ({ train }) => `el ${nameOf(train)} no tiene señal, así que está cerrado a los demás`,
  nameTheTrain: ({ example }) => `di en qué tren, como en "${example}"`,
  fitsNoTrain: ({ ends, tile }) => `hace falta un ${listed(ends, 'o')}, y el ${tile} no lo tiene`,
  doesNotFit: ({ train, end, tile }) => `el ${nameOf(train)} pide un ${end}, y el ${tile} no tiene ${end}`,
  noStopOnDouble: 'en el primer turno no se puede parar en un doble abierto',
  noStop: 'solo se puede parar en el primer turno, y después de poner alguna ficha',
});
