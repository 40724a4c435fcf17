import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('match-game', {
  name: 'Match',
  blurb: 'Carrera para ordenar cartas en columnas. Pura suerte.',

  mustCall: 'primero va el sorteo: "call red" (rojo) o "call black" (negro)',
  mustChoose: 'quien ganó el sorteo elige serie: "choose higher" (la alta) o "choose lower" (la baja)',
  mustFeed: 'cada cual elige por dónde mete las fichas: "feed top" (arriba) o "feed bottom" (abajo)',
  mustReveal: 'no hay ninguna ficha esperando, así que hay que destapar una, como en "reveal 3 top"',
  mustPush: 'la ficha destapada tiene que ir a su columna: "push"',
  faceUp: ({ edge, column }) =>
    `la ficha de ${edge === 'top' ? 'arriba' : 'abajo'} de la columna ${column} ya está boca arriba`,
});
