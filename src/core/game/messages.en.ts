import { didYouMean, listed, whose } from '../language/english.ts';
import { messages } from '../language/message.ts';
import type { Person } from '../language/person.ts';
import { grouped } from '../util/text.ts';

type Deal = { players: number; hand: number; set: string; available: number };

const tooFewTiles = ({ players, hand, set, available }: Deal): string =>
  `${players} hands of ${hand} need ${players * hand} tiles, and ${set} has ${available}. Use ${
    available < players ? '' : `a --hand of at most ${Math.floor(available / players)}, or `
  }`;

export const m = messages('game', {
  seat: ({ number }: { number: number }) => `seat ${number}`,
  notHeld: ({ tile, who }: { tile: string; who: Person }) => `${tile} is not in ${whose(who)} hand`,
  notHeldAndStuck: ({ tile, who, move }: { tile: string; who: Person; move: string }) =>
    `${tile} is not in ${whose(who)} hand, and nothing there fits, so the move is "${move}"`,
  notAMove: ({ typed, game, examples }: { typed: string; game: string; examples: readonly string[] }) =>
    `${typed} is not a move in ${game}; moves look like ${listed(examples, 'or')}`,
  sayWhich: ({ ways }: { ways: readonly string[] }) => `that could be ${listed(ways, 'or')}; say which`,

  /** A default that is a number, or one of an option's choices, which are the same in every language. */
  value: ({ value }: { value: number | string }) => String(value),
  playersHelp: 'seats at the table',
  targetHelp: 'the score that ends the match',
  roundsHelp: 'end the match after this many rounds',
  handHelp: 'tiles dealt to each player',
  dealNeedsLargerSet: (deal: Deal) => `${tooFewTiles(deal)}a larger --set.`,
  dealNeedsFewerPlayers: (deal: Deal) => `${tooFewTiles(deal)}fewer --players.`,
  oneOf: ({ choices }: { choices: readonly (string | number)[] }) => listed(choices, 'or'),
  range: ({ min, max }: { min: number; max: number }) => `${grouped(min)} to ${grouped(max)}`,
  notInRange: ({ what, min, max, typed }: { what: string; min: number; max: number; typed: string }) =>
    `${what} must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${typed}.`,
  notAllowed: ({
    what,
    allowed,
    typed,
    meant,
  }: {
    what: string;
    allowed: string;
    typed: string;
    meant: string | null;
  }) => `${what} must be ${allowed}, not ${typed}.${didYouMean(meant)}`,
  option: ({ key }: { key: string }) => `the option "${key}"`,
  unknownOption: ({
    typed,
    game,
    keys,
    meant,
  }: {
    typed: string;
    game: string;
    keys: readonly string[];
    meant: string | null;
  }) => `the option ${typed} is unknown; ${game} has ${listed(keys)}.${didYouMean(meant)}`,
});
