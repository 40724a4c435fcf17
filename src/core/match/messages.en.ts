import { counted, didYouMean, everyone, listed } from '../language/english.ts';
import { messages } from '../language/message.ts';
import type { Person } from '../language/person.ts';
import { grouped } from '../util/text.ts';

const numbered =
  (word: string) =>
  ({ number }: { number: number | null }): string =>
    number === null ? word : `${word} ${number}`;

export const m = messages('match', {
  you: 'You',
  host: 'Host',
  player: numbered('Player'),
  guest: numbered('Guest'),
  bot: numbered('Bot'),
  joker: 'JOKER',
  scores: ({ sides }: { sides: readonly { people: readonly Person[]; score: number }[] }) => {
    const inPairs = sides.some(({ people }) => people.length > 1);
    return sides
      .map(({ people, score }) => `${everyone(people)}${inPairs ? ':' : ''} ${grouped(score)}`)
      .join(inPairs ? '; ' : ', ');
  },

  alreadyOver: 'the match is already over',
  wrongShuffle: ({ number, faults, more }: { number: number; faults: readonly string[]; more: number }) =>
    `in shuffle ${number}, ${listed(more > 0 ? [...faults, `${more} more tiles are wrong`] : faults)}`,
  tileMissing: ({ tile }: { tile: string }) => `${tile} is missing`,
  tileForeign: ({ tile }: { tile: string }) => `${tile} does not belong in it`,
  tileRepeated: ({ tile, times }: { tile: string; times: number }) =>
    `${tile} is there ${times === 2 ? 'twice' : `${times} times`}`,

  guestNeedsHost: 'a guest needs a hosted table: use dominoes host.',
  execNeedsCommand: '--seat exec: needs a command, as in --seat "exec:python3 bot.py".',
  unknownSeat: ({ allowed, typed, meant }: { allowed: readonly string[]; typed: string; meant: string | null }) =>
    `--seat must be ${listed(allowed, 'or')}, not ${typed}.${didYouMean(meant)}`,
  seatGivenTooOften: ({ seats, given }: { seats: number; given: number }) =>
    `this match has ${seats} seats, and --seat was given ${given} times.`,
  moreSeatsThanTheGame: ({ named, game, max }: { named: number; game: string; max: number }) =>
    `${counted(named, 'seat')} are named, and ${game} has at most ${max} players.`,
  moreSeatsThanPlayers: ({ named, players }: { named: number; players: number }) =>
    `${counted(named, 'seat')} are named, but there are only ${players} players.`,
  targetTooHigh: ({ target, highest }: { target: number; highest: number }) =>
    `--target ${target} could make the match too long to save: here the limit is ${grouped(highest)}, unless --rounds is given too.`,
});
