import { counted, listed, ownedBy } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import { PLACES, SIDES, toThem } from '../shared/grammar.es.ts';
import type { m } from './messages.en.ts';

export const es = translation<typeof m>('chain', {
  setHelp: 'el número más alto de las fichas',
  teamsHelp: ({ players }) => `los asientos impares contra los pares; hacen falta ${listed(players, 'o')} jugadores`,
  chipOutHelp: 'la mano termina cuando alguien se queda sin fichas, o cuando se queda sin ellas todo su bando',
  firstHelp: 'el asiento que sale en la primera mano, con cualquier ficha',
  openingHelp:
    'en las demás manos sale el doble más alto o, con cualquier ficha, el asiento siguiente o quien ganó la anterior',
  drawingHelp: 'quien no lleva roba hasta que una ficha encaje, o roba solo una',
  sleepersHelp: 'las dormidas: fichas del fondo del pozo que nunca se roban',

  on: 'sí',
  off: 'no',
  onForFour: 'sí, con cuatro jugadores',
  toTheTarget: 'hasta llegar a la meta',
  highestDoubleOpens: 'sale el doble más alto',
  usualHand: ({ hand }) => `${hand}, o 7 con dos jugadores`,

  set: ({ highest }) => `un dominó de doble ${highest}`,
  teamsNeedPlayers: ({ allowed, players }) => `--teams necesita ${listed(allowed, 'o')} jugadores, no ${players}.`,
  firstIsNoSeat: ({ first, players }) => `--first ${first} no es ningún asiento: hay ${players} jugadores.`,
  tooManySleepers: ({ sleepers, boneyard }) =>
    `--sleepers ${sleepers} es más de lo que hay en el pozo: este reparto deja ${counted(boneyard, 'ficha')}.`,

  nobodyDraws: ({ game }) => `en ${game} no se roba`,
  nobodyDrawsSoKnock: ({ game }) => `en ${game} no se roba; quien no lleva, pasa`,
  nothingToDraw: 'no queda nada que robar; quien no lleva, pasa',
  onlyOneDraw: 'solo se roba una ficha por turno; quien sigue sin llevar, pasa',
  mustDraw: 'quien no lleva tiene que robar mientras quede pozo',
  mustPlay: ({ tile }) => `el ${tile} encaja, y quien lleva tiene que jugar`,
  spinnerClosed: ({ tile, arm }) =>
    `la cruz, el ${tile}, no se abre hacia ${SIDES[arm]} hasta que tenga ficha a ambos lados`,
  noSpinnerYet: ({ arm }) => `solo la cruz tiene un brazo hacia ${SIDES[arm]}, y todavía no se ha puesto ningún doble`,
  noSpinner: 'sin cruz, las únicas puntas son la izquierda y la derecha',
  mustOpenWithDouble: ({ tile, who }) => `hay que salir con el doble más alto: ${ownedBy(who, `el ${tile}`)}`,
  mustOpenWithHeaviest: ({ tile, who }) =>
    `como nadie tiene dobles, hay que salir con la ficha más alta: ${ownedBy(who, `el ${tile}`)}`,
  opensWithAnyTile: ({ who }) => `en esta mano ${toThem(who)} toca salir, con cualquier ficha`,
  nameTheEnd: ({ tile }) => `di por qué punta, como en "${tile} izquierda"`,
  fitsNoEnd: ({ tile, open }) => `hace falta un ${listed(open, 'o')}, y el ${tile} no lo tiene`,
  wrongEnd: ({ tile, end, open }) => `${PLACES[end]} hay un ${open}, y el ${tile} no tiene ${open}`,

  missedScore: ({ tile, points }) => `puntos sin anotar: ${points} con el ${tile}`,
});
