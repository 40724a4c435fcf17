import type { Person } from '../../core/language/person.ts';
import { agree, counted, Does, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { PLACES, the } from '../shared/grammar.es.ts';
import type { m } from './words.en.ts';

const deals = (dealer: Person): string => `${Does(dealer, 'repartes y sales', 'reparte y sale')}.`;

const andDrew = (who: Person, drawn: string | null): string =>
  drawn ? ` y ${agree(who, 'robaste', 'robó')} el ${drawn}` : '';

export const es = translation<typeof m>('canton.words', {
  firstOpening: ({ cuts, dealer }) =>
    `El sorteo: ${cuts.map(({ who, tile }) => `${who.name} ${tile}`).join(', ')}. ${deals(dealer)}`,
  laterOpening: ({ round, dealer }) => `Mano ${round}. ${deals(dealer)}`,

  discardedAndDrew: ({ who, tile, end, drawn }) =>
    `${agree(who, 'descartaste', 'descartó')} el ${tile}${end ? ` ${PLACES[end]}` : ''}${andDrew(who, drawn)}`,
  melded: ({ who, tile, taken, points, drawn }) =>
    `${agree(who, 'combinaste', 'combinó')} el ${tile} con ${the(taken)} (${points} puntos)${andDrew(who, drawn)}`,
  meldedBriefly: ({ tile, taken, points }) => `${[tile, ...taken].join('+')}=${points}`,

  rowAndBoneyard: ({ row, boneyard }) =>
    `Fila, de izquierda a derecha: ${row.join(', ') || 'vacía'}. Pozo: ${counted(boneyard, 'ficha')}.`,
  takes: ({ taken, sum }) => `se lleva ${listed(taken)}: ${sum}`,

  meldsMade: ({ players }) =>
    `Combinaciones: ${players.map(({ who, melds, points }) => `${who.name}, ${melds > 0 ? `${melds} (${points} puntos)` : 'ninguna'}`).join('; ')}.`,
  targetReached: 'Se llegó a la meta a media mano, así que las fichas que quedan no cuentan.',
  dominoed: ({ who, hands, points }) =>
    `${Does(who, 'dominaste (te quedaste sin fichas) y anotas', 'dominó (se quedó sin fichas) y anota')} los tantos ${hands.length > 1 ? `de los demás: ${hands.join(' + ')} = ` : 'del rival: '}${points}.`,

  coachWaiting: 'Combinar es sumar 12 con 1 ficha de las puntas, o 10, 20 o 30 con 2.',
  coachEmptyRow: 'Se anota sumando 12, 10, 20 o 30. Para empezar, descarta una ficha a la fila.',
  coachPair: 'Tu ficha y la que tiene ▲ suman 12. Te la llevas, anotas y vuelves a jugar.',
  coachTriplet: 'Tu ficha y las de ▲ suman 10, 20 o 30. Te las llevas, anotas y sigues tú.',
  coachTileMelds: 'Esta ficha combina: elige esa jugada con ↑. Descartar no da puntos.',
  coachOtherTileMelds: 'Tienes otra ficha que combina: búscala con ←→. Descartar no da puntos.',
  coachNoDraws: 'Ya no se roba. Quien se quede sin fichas anota los tantos de los demás.',
  coachDiscard: 'Nada suma 12 con una ficha, ni 10, 20 o 30 con dos. Descarta en una punta.',

  cut: 'Sorteo: la ficha más alta reparte',
  boneyard: ({ tiles }) => `Pozo: ${tiles}`,
  dealer: 'reparte',
  melds: ({ totals, isDealer }) => `${isDealer ? 'reparte, ' : ''}lleva ${totals.join(' ')}`,
});
