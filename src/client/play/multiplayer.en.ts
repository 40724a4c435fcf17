import { everyone } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

type About = { who: Person; seat: number };
type Several = { people: readonly Person[] };

export const m = messages('play.multiplayer', {
  // Beside a guest's name in the list of seats.
  here: 'here',
  expected: 'not here yet',
  away: 'away',
  bot: 'a bot is playing',

  isHere: ({ who }: About) => `${who.name} is here.`,
  isExpected: ({ who }: About) => `${who.name} is expected.`,
  isBack: ({ who }: About) => `${who.name} is here, and takes the seat back from a bot.`,
  isAway: ({ who }: About) => `${who.name} is away, and the seat waits.`,
  isReplaced: ({ who }: About) => `${who.name} is away, and a bot plays the seat.`,
  isRenamed: ({ who, seat }: About) => `${who.name} is in seat ${seat}.`,
  isWilling: ({ who }: About) => `${who.name} would like a rematch.`,
  hasResigned: ({ who }: About) => `${who.name} has resigned, and a bot plays the seat.`,
  timedOut: ({ who }: About) => `${who.name} ran out of time, so a bot made that move.`,

  areAway: ({ people }: Several) => `${everyone(people)} ${people.length > 1 ? 'are' : 'is'} away.`,
  howToLetABotPlay: 'b lets a bot play.',
  botPlaysFor: ({ people }: Several) => `A bot plays for ${everyone(people)}.`,
  howToReturn: 'Any key takes your seat back.',
  wantRematch: ({ people }: Several) => `${everyone(people)} would like a rematch: n agrees.`,
  rematchAwaits: ({ people }: Several) => `Rematch: waiting for ${everyone(people)}.`,
  matchesWon: ({ scores }: { scores: string }) => `Matches won: ${scores}.`,
  noBotNeeded: 'Every guest is here, so no seat needs a bot.',

  sendLine: ({ who, seat }: About) => `Send this line to ${who.name}, for seat ${seat}:`,
  sendLineOrLink: ({ who, seat }: About) => `Send this line, or the link under it, to ${who.name}, for seat ${seat}:`,
  sendGroupLink: 'Or send this one link to the whole group, and each picks a seat:',
  fingerprint: ({ fingerprint }: { fingerprint: string }) => `The host key's fingerprint is ${fingerprint}`,
  botCommand: 'If a guest is away, "bot N" hands seat N to a bot, and again takes it back.',

  seedHash: ({ hash }: { hash: string }) => `The seed's SHA-256 is ${hash}`,
  notRated: 'This match was not rated.',
  ratings: ({ players }: { players: readonly { who: Person; rating: number; change: number }[] }) =>
    `Ratings: ${players.map(({ who, rating, change }) => `${who.name} ${rating} (${change < 0 ? '' : '+'}${change})`).join(', ')}.`,
});
