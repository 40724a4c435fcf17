import type { End } from '../../core/game/notation.ts';
import { agree, counted, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { could, KINDS, PLACES, SIDES, some, someUnseen } from '../shared/grammar.es.ts';
import type { m } from './themes.en.ts';

const side = (end: End | 'ends' | null): string => (end ? ` ${SIDES[end]}` : '');

const place = (end: End | 'ends' | null): string => (end ? ` ${PLACES[end]}` : '');

const asA = (kind: 'pair' | 'triplet' | null): string => (kind ? ` en ${KINDS[kind]}` : '');

const inOrder = (tiles: readonly string[]): string => tiles.map((tile) => `el ${tile}`).join(', luego ');

export const es = translation<typeof m>('canton.themes', {
  discardLabel: ({ tile, end }) => `descartar ${tile}${side(end)}`,
  discardPhrase: ({ tile, end }) => `descartar el ${tile}${place(end)}`,
  meldLabel: ({ tile, end, kind }) => `combinar ${tile}${side(end)}${asA(kind)}`,
  meldPhrase: ({ tile, end, kind }) => `combinar el ${tile}${asA(kind)}${place(end)}`,

  goingOutName: 'Dominar',
  goingOutLesson:
    'Con el pozo vacío, quien juega su última ficha anota todos los tantos que les quedan a los demás. Al combinar conservas el turno, así que cuenta si con varias combinaciones seguidas y un último descarte te quedas sin fichas antes que nadie.',
  goingOut: ({ melds, discard, other }) =>
    `con el pozo vacío, al combinar ${inOrder(melds)}${discard ? ` y descartar el ${discard}` : ''} se domina, y se anotan los tantos de los demás; tras ${other} no se puede dominar en este turno`,

  takeTheMeldName: 'Los puntos, primero',
  takeTheMeldLesson:
    'Antes de descartar, prueba cada ficha con las dos puntas: 12 con una ficha, o 10, 20 o 30 con dos. Al combinar anotas, robas y conservas el turno, y la combinación que dejas ir rara vez te espera.',
  takeTheMeld: ({ better, other, taken, points }) =>
    `${better} da ${points}, con ${some(taken)}, y conserva el turno; ${other} lo desaprovecha`,
  takeTheLastMeld: ({ better, other, taken, points }) =>
    `${better} da ${points}, con ${some(taken)}, y además domina; ${other} no se lleva nada`,

  orderOfMeldsName: 'El orden importa',
  orderOfMeldsLesson:
    'Cada combinación descubre puntas nuevas. Si puedes elegir, mira qué dejaría cada una, y empieza por la que te permite volver a combinar. Dos combinaciones pequeñas valen más que una grande.',
  orderOfMelds: ({ better, other, next, points, otherPoints }) =>
    `${better} ${next.length > 0 ? `permite seguir con ${inOrder(next)}: ${points} en total` : `anota ${points}`}; empezando por ${other}, estas fichas dan ${otherPoints} como mucho`,

  safeDiscardName: 'El descarte seguro',
  safeDiscardLesson:
    'Tu descarte le deja las puntas a quien te sigue. Calcula qué totales combinarían ahí, y cuenta las fichas sin ver que los tienen. Los totales de 5 a 7 abundan; uno que ya se agotó, o que tienes tú, es seguro.',
  safeDiscard: ({ better, other, few, many }) =>
    `tras ${better}, ${could(few)} combinar; tras ${other}, ${someUnseen(many)}`,

  giveLittleName: 'Regala poco',
  giveLittleLesson:
    'Si no hay descarte seguro, elige el que menos regala. Con puntas bajas se hacen 10 o 12; con puntas altas, 20 o 30.',
  giveLittle: ({ better, other, less, more }) =>
    `tras ${better}, ${could(less.tiles)} combinar, por ${less.average} de media; tras ${other}, ${someUnseen(more.tiles)}, por ${more.average}`,

  baitName: 'El cebo',
  baitLesson:
    'Quien no puede combinar solo tapa una punta. Así que pon una ficha que combine con otra tuya, y guárdate esa otra: muchas veces la fila sigue siendo tuya cuando te vuelve el turno.',
  bait: ({ better, other, who, tile, discards, often, seldom }) =>
    `${better} prepara ${ownedBy(who, `el ${tile}`)}: de los ${discards} descartes que pueden venir, ${often} ${agree(who, 'te', 'le')} ${often === 1 ? 'dejaría' : 'dejarían'} combinar; tras ${other}, ${seldom || 'ninguno'}`,

  safeRowName: 'Deja una fila segura',
  safeRowLesson:
    'Toda racha de combinaciones acaba en un descarte. Antes de combinar, mira qué fila va a quedar, y si tienes una ficha segura para ella. Una combinación pequeña que abre la fila puede costar más de lo que da.',
  safeRow: ({ better, other, few, many }) =>
    `tras ${other}, cualquier descarte deja combinar al menos a ${counted(many, 'ficha')} sin ver; tras ${better}, se puede lograr que ${few === 0 ? 'no combine ninguna' : `${few === 1 ? 'sea' : 'sean'} solo ${few}`}`,

  spareTotalName: 'Tira la repetida',
  spareTotalLesson:
    'Solo importan los totales, así que dos fichas con el mismo total hacen las mismas combinaciones. Descarta una de ellas, y conserva todos los totales distintos que puedas.',
  spareTotal: ({ spare, twin, pips, only, onlyPips, who }) =>
    `el ${spare} sobra, porque el ${twin} también suma ${pips} y combina igual; el ${only} es ${ownedBy(who, 'la única ficha')} que suma ${onlyPips}`,
});
