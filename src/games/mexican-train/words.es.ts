import type { Person } from '../../core/language/person.ts';
import { agree, counted, Does, ownedBy, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import { roundNumber, the } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

const trainOf = (owner: Person | null): string => (owner ? ownedBy(owner, 'el tren') : 'el tren mexicano');

const ownTrain = (who: Person): string => agree(who, 'tu tren', 'su tren');

const markOff = (unmarks: boolean): string => (unmarks ? ', quitando la señal' : '');

const laid = (who: Person): string => agree(who, 'pusiste', 'puso');

export const es = translation<typeof m>('mexican-train.words', {
  opening: ({ round, engine, who }) =>
    `${roundNumber(round)}La locomotora es el ${engine}. ${agree(who, 'Sales', 'Sale')} ${subject(who)}.`,

  stopped: ({ who }) => agree(who, 'paraste', 'paró'),
  knocked: ({ who }) => agree(who, 'pasaste', 'pasó'),
  knockedAndMarked: ({ who }) => `${agree(who, 'pasaste', 'pasó')} y ${laid(who)} la señal en ${ownTrain(who)}`,
  playedBriefly: ({ tile, owner, isOwn }) => (isOwn ? tile : `${tile} en ${owner ? trainOf(owner) : 'el mexicano'}`),
  played: ({ who, tile, owner, isOwn, unmarks, isDeadDouble }) =>
    `${laid(who)} el ${tile} en ${isOwn ? ownTrain(who) : trainOf(owner)}${markOff(unmarks)}${isDeadDouble ? ', sin que quede con qué taparlo' : ''}`,
  covered: ({ who, double, tile, unmarks }) =>
    `${agree(who, 'tapaste', 'tapó')} el ${double} con el ${tile}${markOff(unmarks)}`,
  laidTrain: ({ who, length }) => `${laid(who)} un tren de ${length}`,
  laidTiles: ({ who, tiles }) => `${laid(who)} ${the(tiles)}`,

  trainDescribed: ({ owner, number, isMarked, hasOpenDouble, hasWaitingDouble, tiles, end }) => {
    const notes = [
      number !== null && `tren ${number}`,
      isMarked && 'con señal',
      hasOpenDouble && 'doble abierto',
      hasWaitingDouble && 'doble por tapar más tarde',
    ].filter(Boolean);
    return `${capitalised(trainOf(owner))}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${tiles.join(', ') || 'sin empezar'}. Pide un ${end}.`;
  },
  boneyard: ({ tiles }) => `Pozo: ${counted(tiles, 'ficha')}.`,

  keepsTheRest: 'guarda las demás para después',
  marksYourTrain: 'nada encaja; pone la señal en tu tren',
  nothingFits: 'nada encaja',
  leavesOpen: ({ end }) => `deja un ${end} en esa punta`,

  wentOut: ({ who }) => `${Does(who, 'dominaste: te quedaste', 'dominó: se quedó')} sin fichas.`,
  blocked: 'Tranque: el pozo está vacío, y ninguna ficha encaja en ningún tren.',
  scoring: 'Cada cual suma los tantos de sus fichas. Gana el total más bajo.',

  coachWaiting: 'Las fichas que te queden cuentan en contra. Con t armas tu tren más largo.',
  coachDraw: 'No llevas para ningún tren a tu alcance: robas una y, si encaja, la pones.',
  coachKnock: 'Al pasar, tu tren lleva la señal ⚑: es de todos hasta que tú juegues en él.',
  coachOpenDouble: 'Hay un doble abierto. Nadie juega en otro sitio hasta que se tape.',
  coachFirstTurn: 'Primer turno: pon todas las que puedas en tu tren. Con t ves el más largo.',
  coachPlay: 'Pon una ficha: en tu tren, en el mexicano o en uno con la señal ⚑.',

  trainCommandHelp: 'muestra el tren más largo que forman tus fichas',
  longestTrain: ({ tiles }) => `Tu tren más largo: ${tiles.join(', ')}.`,
  noLongestTrain: 'Ninguna ficha encaja en tu tren.',

  layOutHelp: 'armar tu tren más largo',
  sortHelp: 'ordenar por tantos o número',
  moveLeftHelp: 'mover la ficha a la izquierda',
  moveRightHelp: 'mover la ficha a la derecha',
  arrangingKeys: 't armar tren   o ordenar   < > mover ficha',
  noHand: 'No hay fichas a la vista.',
  pickATile: 'Primero elige una ficha.',
  sortedByNumber: 'Ordenadas por número.',
  sortedByWeight: 'Ordenadas por tantos, de más a menos.',
  trainLaidOut: ({ length }) => `Tu tren más largo va ahora delante: ${counted(length, 'ficha')}.`,
  noTrainToLayOut: 'Aún no encaja ninguna ficha en tu tren. Cuando encaje alguna, irá delante.',

  draw: 'No llevas: roba una ficha',
  knock: 'No llevas: pasa',
  knockAndMark: 'No llevas: pasa y pon la señal en tu tren',
  stop: 'Parar aquí',
  cover: 'Tapar el doble',
  ownTrain: 'Tu tren',
  mexicanTrain: 'Tren mexicano',
  train: ({ owner }) => (owner.isYou ? 'Tu tren' : `Tren de ${owner.name}`),

  engine: 'Locomotora',
  boneyardSize: ({ tiles }) => `pozo: ${tiles}`,
  markLegend: '⚑ abierto a todos',
  needsHeading: 'pide',
  tilesHeading: 'tiene',
  scoreHeading: 'total',
  mexican: 'Mexicano',
  notStarted: 'sin empezar',
  coverNote: '¡tapa!',
  aimNote: '◂ aquí',
  waitsNote: 'espera',
  layOut: 'Armar mi tren más largo',
});
