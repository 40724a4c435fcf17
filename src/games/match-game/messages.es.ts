import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('match-game', {
  name: 'Match',
  blurb: 'Carrera para ordenar cartas en columnas. Pura suerte.',

  mustCall: 'primero va el sorteo: "pido rojo" o "pido negro"',
  mustChoose: 'quien ganó el sorteo elige serie: "elijo altas" o "elijo bajas"',
  mustFeed: 'cada cual elige por dónde mete las fichas: "meto arriba" o "meto abajo"',
  mustReveal: 'no hay ninguna ficha esperando, así que hay que destapar una, como en "destapo 3 arriba"',
  mustPush: 'la ficha destapada tiene que ir a su columna: "empujo"',
  faceUp: ({ edge, column }) =>
    `la ficha de ${edge === 'top' ? 'arriba' : 'abajo'} de la columna ${column} ya está boca arriba`,
});
