import { didYouMean, does, grouped, listed } from '../language/spanish.ts';
import { translation } from '../language/translation.ts';
import type { m } from './messages.en.ts';

type Deal = { players: number; hand: number; set: string; available: number };

const tooFewTiles = ({ players, hand, set, available }: Deal): string =>
  `para dar ${hand} a cada uno de ${players} jugadores hacen falta ${players * hand} fichas, y ${set} tiene ${available}. Usa ${
    available < players ? '' : `un --hand de ${Math.floor(available / players)} como máximo, o `
  }`;

export const es = translation<typeof m>('game', {
  // It stands for a name, so it has no article that "de" or "a" would have to merge with.
  seat: ({ number }) => `Asiento ${number}`,
  notHeld: ({ tile, who }) => `${does(who, 'no tienes', 'no tiene')} el ${tile}`,
  notHeldAndStuck: ({ tile, who, move }) =>
    `${does(who, 'no tienes', 'no tiene')} el ${tile} ni ninguna ficha que sirva, así que la jugada es "${move}"`,
  notAMove: ({ typed, game, examples }) =>
    `${typed} no es una jugada de ${game}; se escriben así: ${listed(examples, 'o')}`,
  sayWhich: ({ ways }) => `puede ser ${listed(ways, 'o')}; di cuál`,

  value: ({ value }) => String(value),
  playersHelp: 'asientos en la mesa',
  targetHelp: 'los puntos con los que se acaba la partida',
  roundsHelp: 'la partida se acaba tras este número de manos',
  handHelp: 'fichas que se reparten a cada jugador',
  dealNeedsLargerSet: (deal) => `${tooFewTiles(deal)}un --set mayor.`,
  dealNeedsFewerPlayers: (deal) => `${tooFewTiles(deal)}un --players menor.`,
  oneOf: ({ choices }) => listed(choices, 'o'),
  range: ({ min, max }) => `${grouped(min)} a ${grouped(max)}`,
  notInRange: ({ what, min, max, typed }) =>
    `${what} debe ser un número entero entre ${grouped(min)} y ${grouped(max)}, no ${typed}.`,
  notAllowed: ({ what, allowed, typed, meant }) => `${what} debe ser ${allowed}, no ${typed}.${didYouMean(meant)}`,
  option: ({ key }) => `la opción "${key}"`,
  unknownOption: ({ typed, game, keys, meant }) =>
    `no existe la opción ${typed}; ${game} tiene ${listed(keys)}.${didYouMean(meant)}`,
});
