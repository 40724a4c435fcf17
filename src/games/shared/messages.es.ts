import { listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { KINDS, the } from './grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('shared', {
  rowEmpty: 'la fila está vacía, así que solo se puede descartar',
  rowOfOne: 'un trío se lleva dos fichas de la fila, y en la fila solo hay una',
  wrongTotal: ({ tiles, total, kind, wanted }) =>
    `${the(tiles)} suman ${total}, y un ${KINDS[kind]} tiene que sumar ${listed(wanted, 'o')}`,

  roundForEachDouble: ({ usualSet, otherSets }) =>
    `una por cada doble: ${[usualSet + 1, ...otherSets.map((set) => `${set + 1} con --set ${set}`)].join(', o ')}`,
  setHelp: 'el número más alto de las fichas',
  tooManyRounds: ({ set, doubles }) =>
    `un dominó de doble ${set} tiene ${doubles} dobles, así que --rounds no puede pasar de ${doubles}.`,
  setWithoutEngine: ({ set }) => `un dominó de doble ${set} sin el doble central`,
  mustPlay: ({ tile }) => `el ${tile} encaja, y quien lleva tiene que jugar`,
  mustPlayOrStop: ({ tile }) => `el ${tile} encaja, y quien lleva tiene que jugar o parar`,
  mustDraw: 'quien no lleva tiene que robar una ficha antes de pasar',
  alreadyDrew: 'solo se roba una ficha; quien sigue sin llevar, pasa',
  nothingToDraw: 'no queda nada que robar; quien no lleva, pasa',
});
