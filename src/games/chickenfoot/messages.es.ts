import { counted, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('chickenfoot', {
  name: 'Pata de gallina',
  blurb: 'Cada doble echa tres dedos. Gana quien suma menos.',
  armsHelp: 'las fichas que hay que poner en el doble central antes que nada',
  doubleBlankHelp: 'lo que cuesta quedarse con el 0-0',
  usualHands: ({ hands, doubleSixHands }) =>
    `${listed(hands)}, de dos a ocho jugadores; ${listed(doubleSixHands)} con --set 6, que es de dos a cuatro`,
  tooManyForDoubleSix: ({ players }) =>
    `un dominó de doble 6 es para 2, 3 o 4 jugadores, no ${players}. Usa --set 9, o menos --players.`,

  footIsOpen: ({ number, needs }) =>
    `antes que nada, el ${number}-${number} pide ${counted(needs, 'ficha')} más con un ${number}`,
  noSuchEnd: ({ on }) => `no hay ninguna punta con un ${on}`,
  noSuchHalf: ({ tile, on }) => `el ${tile} no tiene ${on}`,
  fitsNoEnd: ({ tile, open }) => `hace falta un ${listed(open, 'o')}, y el ${tile} no lo tiene`,
  nameTheEnd: ({ move }) => `di por qué punta, como en "${move}"`,
});
