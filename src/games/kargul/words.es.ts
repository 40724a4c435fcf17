import { agree, Does, does, grouped, ownedBy, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import { roundNumber } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

export const es = translation<typeof m>('kargul.words', {
  opening: ({ round, who }) => `${roundNumber(round)}${agree(who, 'Sales', 'Sale')} ${subject(who)}.`,

  bill: ({ payers, brief }) =>
    payers.map(({ who, points }) => `${does(who, 'pagas', 'paga')} ${points}`).join(brief ? ', ' : ' y ') ||
    'nadie paga',

  passed: ({ who }) => agree(who, 'pasaste', 'pasó'),
  playedDouble: ({ who, tile, bill }) => `${agree(who, 'pusiste', 'puso')} el ${tile}: ${bill}`,
  played: ({ who, tile, half, owner, bill }) =>
    `${agree(who, 'pusiste', 'puso')} el ${tile} con el ${half} en ${ownedBy(owner, 'el lado')}: ${bill}`,

  side: ({ owner, halves }) => `${capitalised(ownedBy(owner, 'el lado'))}: ${halves.join(' ')}.`,
  emptyFence: 'La cerca está vacía.',
  nothingFits: 'nada encaja',
  outcome: ({ home, far, bill }) => `${home} en tu lado, ${far} en el suyo: ${bill}`,

  paidInRound: ({ who, charges, points }) =>
    `${Does(who, 'pagaste', 'pagó')} ${charges.length > 1 ? `${charges.join('+')} = ` : ''}${points}.`,
  roundOver: 'Nadie puede jugar. Las fichas que quedan no cuestan nada.',

  coachWaiting: 'Las mitades de abajo son tuyas. Un + indica lo que hubo que pagar por una.',
  coachPass: 'Ninguna de tus fichas repite un número de la última, así que pasas.',
  coachFirstTile: 'En la salida, cada cual paga la mitad de su lado. Quédate con la más baja.',
  coachMatch: 'Repite un número de la última ficha. La otra mitad la paga quien la recibe.',

  pass: 'No llevas: pasa',
  playDouble: ({ tile }) => `Poner el ${tile}`,
  wayUp: ({ top, home }) => `${top} arriba, ${home} en tu lado`,
  moveAndBill: ({ move, bill }) => `${move}: ${bill}`,
  paid: ({ points }) => `pagado: ${grouped(points)}`,
  fence: 'cerca',
  fenceStart: 'Aquí empieza la cerca.',
  ifPlayed: 'si la\npones',
  theirSide: 'su lado',
  yourSide: 'tu lado',
});
