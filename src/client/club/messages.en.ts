import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type AtTable = { id: number };

export const m = messages('client.club', {
  welcome: ({ club }: { club: string }) => `Welcome to ${club}`,
  nameNote: 'The other members will know you by it.',
  yourName: 'Your name',
  renameNote: 'Your ratings stay with you.',

  crowd: ({ count, isExact }: { count: number; isExact: boolean }) => `Here: ${count}${isExact ? '' : ' or more'}`,
  rated: 'rated',
  notRated: 'not rated',
  newTable: 'A new table',
  playBots: ({ game, bots }: { game: string; bots: number }) => `Play ${game} against ${bots > 1 ? 'bots' : 'a bot'}`,
  seat: ({ number }: { number: number }) => `Seat ${number}`,
  clockHelp: 'the time for each choice, after which a bot makes it. From 1h, forced moves play themselves',

  tableTitle: ({ id }: AtTable) => `Table ${id}`,
  tableClosed: 'This table has closed.',
  waitingFor: ({ names }: { names: readonly string[] }) =>
    `Waiting for ${listed(names)}. The clock is stopped until everyone is at the table.`,
  startsWhenFull: 'Play starts when the table is full.',
  seatIsKept: 'Your seat is kept if you go to the lobby.',
  askGiveUp: ({ id }: AtTable) => `Give up the match at table ${id}?`,

  history: 'Your matches',
  noMatches: 'None yet. Every match that you finish is kept here.',
  members: 'Members',
  muted: 'muted',

  nameColumn: 'name',
  ratingColumn: 'rating',
  playedColumn: 'played',
  wonColumn: 'won',
  noRatings: 'None yet.',
  whatIsRated: 'A table says whether it is rated.',
  provisional: 'A ? marks a rating that is still provisional.',

  ownLink: 'Your own link',
  aboutLinks:
    'A personal line and link sign you in from any other device. New ones replace any that you had before, and the devices that you have used stay signed in.',

  seedHash: 'The seed is shown at the end, and its SHA-256 is:',
  asked: ({ names }: { names: readonly string[] }) => `Waiting for ${listed(names)} to accept.`,
});
