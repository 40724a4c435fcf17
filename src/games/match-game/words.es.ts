import type { Person } from '../../core/language/person.ts';
import { agree, Does, object, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { capitalised } from '../../core/util/text.ts';
import type { m } from './words.en.ts';

const RANKS = { higher: 'del 8 a la K', lower: 'del A al 6' };
const SETS = { higher: 'alta', lower: 'baja' };
const EDGES = { top: 'arriba', bottom: 'abajo' };
const COLOURS = { red: 'rojo', black: 'negro' };

const turned = ({ out, collector }: { out: string; collector: Person | null }): string =>
  collector ? `${out}, para ${object(collector)}` : out;

export const es = translation<typeof m>('match-game.words', {
  opening: ({ who }) => `${Does(who, 'pides', 'pide')} color en el sorteo. Gana quien coloque antes 24 fichas.`,

  turn: ({ who, deeds }) => `${Does(who, deeds.join('; '), deeds.join('; '))}.`,
  called: ({ who, colour, won, cards }) =>
    `${agree(who, 'pediste', 'pidió')} ${COLOURS[colour]} y ${won ? agree(who, 'ganaste', 'ganó') : agree(who, 'perdiste', 'perdió')} el sorteo (${cards.join(', ')})`,
  choseSet: ({ who, set }) => `${agree(who, 'elegiste', 'eligió')} la serie ${SETS[set]}, ${RANKS[set]}`,
  choseEdge: ({ who, edge }) => `${agree(who, 'elegiste', 'eligió')} meter las fichas por ${EDGES[edge]}`,
  revealed: (deed) => `${agree(deed.who, 'dejaste', 'dejó')} un hueco al destapar ${turned(deed)}`,
  pushedOut: (deed) =>
    `${agree(deed.who, 'metiste', 'metió')} ${deed.card} y ${agree(deed.who, 'sacaste', 'sacó')} ${turned(deed)}`,
  filledGap: ({ who, card }) => `${agree(who, 'metiste', 'metió')} ${card} en el hueco`,

  board: ({ who, score, columns }) =>
    `${capitalised(ownedBy(who, 'el tablero'))}, con ${score} de 24: ${columns
      .map(({ rank, placed, hasGap }) => `${rank} tiene ${placed}${hasGap ? ' y el hueco' : ''}`)
      .join(', ')}.`,
  turnedTile: ({ card }) => `La ficha destapada es ${card}.`,

  call: ({ colour }) => `Pedir ${COLOURS[colour]}`,
  choose: ({ set }) => `Juntar ${RANKS[set]}`,
  feed: ({ edge }) => `Meter por ${EDGES[edge]}`,
  reveal: ({ column, edge }) => `Destapar columna ${column}, ${EDGES[edge]}`,
  push: ({ card }) => `Empujar ${card} a su columna`,

  coachCall: 'Quien gana el sorteo elige serie y empieza. Para solo mirar, pulsa a.',
  coachChoose: 'Juntas seis valores, y ninguna serie es mejor. Para solo mirar, pulsa a.',
  coachFeed: 'Cada ficha entra por este lado y empuja a otra. Para solo mirar, pulsa a.',
  coachReveal: 'Se destapa una ficha, que deja un hueco. Es para quien junta ese valor.',
  coachPush: 'La ficha entra en su columna y saca otra. Para solo mirar, pulsa a.',
  shortcut: 'Para solo mirar la carrera, pulsa a: elige por ti y sigue jugando.',

  ranks: ({ set }) => ({ higher: '8 a K', lower: 'A a 6' })[set],
  tileFor: ({ who }) => `para ${object(who)}`,
  theToss: 'el sorteo',
  theCall: ({ colour }) => `se pidió ${COLOURS[colour]}`,
  cameOut: 'fuera',
  gap: 'hueco',
  columnDone: 'Esa columna ya tiene los dos extremos boca arriba.',
});
