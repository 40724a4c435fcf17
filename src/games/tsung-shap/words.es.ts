import { agree, Does, grouped, subject } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { KINDS, roundNumber, SIDES, the } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

export const es = translation<typeof m>('tsung-shap.words', {
  opening: ({ round, tiles, who }) =>
    `${roundNumber(round)}Cada cual tiene un montón de ${tiles}. ${agree(who, 'Sales', 'Sale')} ${subject(who)}.`,

  capturedBriefly: ({ kind, points }) => `${kind === 'claim' ? 'reclamo' : KINDS[kind]} +${points}`,
  claimed: ({ who, kind, tile, taken, points }) =>
    `${agree(who, 'reclamaste', 'reclamó')} el ${KINDS[kind]} del ${tile} con ${the(taken)} (${points} puntos)`,
  paired: ({ who, tile, points }) => `${agree(who, 'hiciste', 'hizo')} par con el ${tile} (${points} puntos)`,
  swept: ({ who, tile, taken, points }) =>
    `${agree(who, 'barriste', 'barrió')} ${the(taken)} con el ${tile} (${points} puntos)`,
  took: ({ who, tile, taken, points }) =>
    `${agree(who, 'capturaste', 'capturó')} ${the(taken)} con el ${tile} (${points} puntos)`,

  row: ({ row }) => `Fila, de izquierda a derecha: ${row.join(', ') || 'vacía'}.`,
  scores: ({ players }) =>
    `Marcador: ${players.map(({ who, score, faceDown }) => `${who.name}: ${grouped(score)} (${faceDown} boca abajo)`).join('; ')}.`,
  turnedUp: ({ tile }) => `Ficha destapada: ${tile}.`,

  capturedInRound: ({ who, captures, points }) =>
    points === 0
      ? `${Does(who, 'no capturaste', 'no capturó')} nada.`
      : `${Does(who, 'capturaste', 'capturó')} ${captures.length > 1 ? `${captures.join('+')} = ` : ''}${points}.`,
  roundOver: 'Se acabó un montón, y con él la mano. La fila no cuenta.',

  coachWaiting: 'Haz par con la gemela de una punta, o suma 10, 20 o 30 con dos de la fila.',
  coachClaim: 'Ese descarte podía capturar. Reclámalo, y luego juega tu turno de siempre.',
  coachPair: 'La ficha con ▲ es gemela de la tuya. Un par da diez por cada tanto de las dos.',
  coachTriplet: 'Tu ficha y las de ▲ suman 10, 20 o 30. Si barres la fila, son 40 más.',
  coachTileCaptures: 'Esta ficha captura: elige esa jugada con ↓, o tu rival podrá reclamarla.',
  coachCanClaim: 'Ese descarte podía capturar. Elige reclamarlo con ↓.',
  coachDiscard: 'Tu ficha no tiene gemela en las puntas ni hace decena con dos: descártala.',

  claim: ({ kind, end }) => `Reclamar ${KINDS[kind]}${end ? ` ${SIDES[end]}` : ''}`,
  pairSum: ({ pips, points }) => `${pips} tantos x 10 = ${points}`,
  sweepSum: ({ sum, bonus }) => `${sum}, +${bonus} por barrer`,
  faceDown: ({ tiles }) => `${tiles} boca abajo`,
});
