import { counted, didYouMean, grouped, listed } from '../../core/language/spanish.ts';
import { translation } from '../../core/language/translation.ts';
import type { m } from './messages.en.ts';

const NAME_THE_OPENER = `agrega una línea con el asiento que salió, como "first: 2"`;

const ENDS: Readonly<Record<string, string>> = { left: 'izquierda', right: 'derecha', up: 'arriba', down: 'abajo' };

const move = ({ number, typed }: { number: number; typed: string }): string => `la jugada ${number}, ${typed},`;

const unusualHand = ({ seat, size, usual }: { seat: number; size: number; usual: number }): string =>
  `el asiento ${seat} tiene ${counted(size, 'ficha')}, así que se supone que todos tienen ese número, y no las ${usual} de costumbre.`;

export const es = translation<typeof m>('sheet', {
  seat: ({ number }) => `Asiento ${number}`,

  tooLong: ({ most }) => `supera el límite de una hoja, que es de ${grouped(most)} caracteres`,
  onLine: ({ line, fault }) => `en la línea ${line}, ${fault}`,
  givenAgain: ({ key, line }) => `se repite ${key}, que ya está en la línea ${line}`,
  notAKeyAndValue: ({ typed }) =>
    `${typed} no es una clave con su valor, como "juego: parejas". Los comentarios empiezan con #`,
  noGame: 'la hoja debe empezar con el nombre del juego, como "juego: parejas"',
  gameHasNoSheets: ({ game, ids }) => `no hay hojas de ${game}. Son para ${listed(ids)}`,
  unknownKey: ({ typed, meant, game, keys }) =>
    `no existe la clave ${typed}.${didYouMean(meant)} Una hoja de ${game} lleva ${listed(keys)}`,
  key: ({ typed }) => typed,
  otherPlayersFit: ({ fault, counts, hasLine }) =>
    `${fault}\nLa hoja cuadraría con ${listed(counts, 'o')} jugadores. Si eran ${counts[0]}, ${hasLine ? 'cambia esa línea por' : 'agrega la línea'} "players: ${counts[0]}".`,

  noHand: 'faltan las fichas de algún asiento; agrégalas así: "asiento 1: 6-4 5-5 5-1"',
  notATile: ({ typed }) => `${typed} no es una ficha; se escriben así: 6-2`,
  heldAlready: ({ tile, seat }) => `el ${tile} ya lo tiene el asiento ${seat}`,
  wrongSeatNumber: 'los asientos se cuentan desde el 1, y cada uno se pone una sola vez',
  emptyHand: ({ seat }) => `el asiento ${seat} no tiene fichas; si no sabes cuáles eran, quita esa línea`,
  noSuchSeat: ({ seat, players }) => `no hay asiento ${seat}, porque son ${players} jugadores`,
  notInSet: ({ tile, highest }) => `el ${tile} no existe en un dominó de doble ${highest}`,
  wrongHandSize: ({ seat, size, usual }) =>
    `el asiento ${seat} tiene ${counted(size, 'ficha')}, y se reparten ${usual}. Ponlas tal como se repartieron`,
  unusualHand: (facts) => `${unusualHand(facts)} ¿Falta o sobra alguna?`,
  unusualHandForPlayers: (facts) =>
    `${unusualHand(facts)} Se suponen ${facts.players} jugadores; si no era así, agrega una línea como "players: ${facts.likely}".`,

  openerUnknown: `nadie ha jugado, y no se sabe quién sale; ${NAME_THE_OPENER}`,
  notAMove: (facts) => `${move(facts)} no se entiende. Se escriben así: "6-3", "6-3 izquierda", "paso" o "robar 4-2"`,
  passOrGap: (facts) =>
    `${move(facts)} puede ser un pase o solo una separación. Escribe "paso", o separa las jugadas con comas`,
  afterTheEnd: (facts) => `${move(facts)} sobra: la mano terminó con la jugada ${facts.last}`,
  moverUnknown: (facts) => `${move(facts)} es de un asiento cuyas fichas no se conocen; ${NAME_THE_OPENER}`,
  drawnOrPlayed: (facts) =>
    `${move(facts)} puede referirse a la ficha robada o a la que se jugó después. Separa las jugadas con comas`,
  whichEnd: (facts) => {
    const ends = facts.ends.map((end) => ENDS[end] ?? end);
    return `${move(facts)} cabe en más de una punta: ${listed(ends, 'o')}. Di en cuál, como en "${facts.tile} ${ends[0]}"`;
  },

  illegal: (facts) => `${move(facts)} no vale: ${facts.why}`,
  laidAlready: ({ tile, number }) => `el ${tile} ya se puso en la jugada ${number}`,
  drawnButHeld: ({ tile, seat }) => `el ${tile} lo tiene el asiento ${seat}`,
  notTheMovers: ({ seat, tile, holder }) =>
    `le toca al asiento ${seat}, ${holder === null ? `que no tiene el ${tile}` : `y el ${tile} lo tiene el asiento ${holder}`}. ¿Falta una jugada o un pase?`,
  opensWithATile: 'la mano empieza con una ficha',
  wrongOpening: ({ why }) => `${why}. Si se puede salir con cualquier ficha, ${NAME_THE_OPENER}`,
  drawNeedsTile: ({ seat }) =>
    `las fichas del asiento ${seat} se conocen, así que hay que decir cuál robó, como en "robar 4-2"`,

  fitsNoDeal: (facts) => `${move(facts)} no cuadra con ningún reparto: ${facts.why}`,
  higherDouble: `se repartió un doble más alto, y hay que salir con él. Si vale cualquier ficha, ${NAME_THE_OPENER}`,
  mustHold: ({ seat, numbers }) =>
    `por las jugadas anteriores, el asiento ${seat} tiene que llevar algún ${listed(numbers, 'o')}`,
  wouldHaveFitted: ({ seat, tile, number }) =>
    `el asiento ${seat} no tenía qué poner en la jugada ${number}, y el ${tile} le habría servido`,
  cannotHold: ({ seat, tile }) => `por las jugadas anteriores, el asiento ${seat} no puede tener el ${tile}`,

  endsSwapped: ({ typed, tile, low }) =>
    `las puntas indicadas solo cuadran con el ${low} de ${typed} a la izquierda. Aquí se muestra como ${tile}, así que izquierda y derecha quedan cambiadas.`,
  endsAssumed: ({ typed, tile, high }) =>
    `${typed} pudo ponerse en cualquier sentido. Se supone que la mitad mayor, el ${high}, quedó a la izquierda; si no fue así, escribe ${tile} y cambia izquierda por derecha, y al revés.`,
});
