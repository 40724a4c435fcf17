import { agree, counted, Does, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { roundNumber, toThem } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

const endsListed = (open: readonly { number: number; ends: number }[]): string =>
  open.map(({ number, ends }) => (ends > 1 ? `${number} (${ends} puntas)` : number)).join(', ') || 'ninguna';

export const es = translation<typeof m>('chickenfoot.words', {
  opening: ({ round, engine, who }) =>
    `${roundNumber(round)}El doble central es el ${engine}. ${agree(who, 'Sales', 'Sale')} ${subject(who)}.`,

  knocked: ({ who }) => agree(who, 'pasaste', 'pasó'),
  madeAFoot: ({ who, tile }) => `${agree(who, 'abriste', 'abrió')} una pata con el ${tile}`,
  madeAFootBriefly: ({ tile }) => `${tile}, pata`,
  playedOnAnEnd: ({ who, tile, on }) => `${agree(who, 'pusiste', 'puso')} el ${tile} por un ${on}`,
  playedAToe: ({ who, tile, on }) => `${agree(who, 'pusiste', 'puso')} el ${tile} en el ${on}-${on}`,
  finishedAFoot: ({ who, tile, on }) => `${agree(who, 'completaste', 'completó')} el ${on}-${on} con el ${tile}`,

  doubleNeeds: ({ number, needs }) =>
    `Antes que nada, el ${number}-${number} pide ${counted(needs, 'ficha')} más con un ${number}.`,
  openEnds: ({ open }) => `Puntas: ${endsListed(open)}.`,
  endsForLater: ({ open }) => `Puntas para después: ${endsListed(open)}.`,
  doublesPlayed: ({ tiles }) => `Dobles jugados: ${tiles.join(', ')}.`,
  boneyard: ({ count }) => `Pozo: ${counted(count, 'ficha')}.`,
  worth: ({ points }) => counted(points, 'punto'),

  nothingFits: 'nada encaja',
  makesAFoot: ({ number }) => `abre una pata, que pide tres fichas con un ${number}`,
  opens: ({ number }) => `abre el ${number}`,

  wentOut: ({ who }) => `${Does(who, 'dominaste: te quedaste', 'dominó: se quedó')} sin fichas.`,
  blocked: 'Tranque: el pozo está vacío, y no se puede poner ninguna ficha.',
  blockedByAFoot: ({ number }) =>
    `Tranque: al ${number}-${number} le faltan dedos, y no queda ninguna ficha con un ${number}.`,
  penalties: 'Cada cual suma los tantos de sus fichas.',
  penaltiesWithBlank: ({ who, cost }) =>
    `Cada cual suma los tantos de sus fichas; ${toThem(who)} cuesta ${cost} el 0-0.`,

  coachPenalties: 'Las fichas que te queden cuentan en contra, y gana el total más bajo.',
  coachDraw: 'No llevas, así que robas una ficha y, si encaja, la pones.',
  coachKnock: 'No llevas, así que pasas.',
  coachEngine: ({ arms }) => `El doble central lleva ${arms} fichas. Después, cada una es una punta.`,
  coachToe: 'Un doble es una pata de gallina: hay que ponerle tres dedos para seguir.',
  coachDouble: 'Un doble abre una pata: todos tienen que jugar su número, o robar.',
  coachBlank: ({ cost }) => `Quedarte con el 0-0 cuesta ${cost}. Ponlo en cuanto haya un 0 en una punta.`,
  coachPlay: 'Pon en una punta una ficha con ▲. Suelta pronto las más altas.',

  engineNeeds: ({ number, needs }) => `El doble central pide ${needs} más con un ${number}: no vale otra cosa.`,
  footNeeds: ({ number, needs }) => `La pata pide ${needs} más con un ${number}: no vale otra cosa.`,
  openEndsLabel: 'Puntas:',
  boneyardLabel: ({ count }) => `Pozo: ${count}`,

  offerDraw: 'No llevas: roba una ficha',
  offerKnock: 'No llevas: pasa',
  offerFoot: ({ number }) => `Abrir la pata del ${number}`,
  offerToe: ({ on, opens }) => `En el ${on}-${on}, abre el ${opens}`,
  offerEnd: ({ on, opens }) => `Por un ${on}, abre el ${opens}`,

  toeMissing: ({ number }) => `pide un ${number}`,
  toesMissing: ({ number }) => `piden ${number}`,
  treeGathered: 'Dobles y puntas; z muestra todas',
  treeHidden: 'z muestra la mesa.',
  treeCutShort: '… z muestra toda la mesa',
  onDouble: ({ number }) => `En ${number}-${number}:`,
});
