import { listed } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';

type AtTable = { id: number };

/** A key that ends in `Tip` says what a key does, in the bottom line. */
export const m = messages('club-screens', {
  // A newcomer.
  welcome: ({ club }: { club: string }) => `Welcome to ${club}`,
  nameNote: 'The other members will know you by it.',
  joinTip: 'join',
  leaveTip: 'leave',

  // The lobby.
  youAre: ({ name }: { name: string }) => `you are ${name}`,
  crowd: ({ count, isExact }: { count: number; isExact: boolean }) => `Here: ${count}${isExact ? '' : ' or more'}`,
  chat: 'Chat',
  howToSay: 'm says something.',
  tableRow: ({ game, seats }: { game: string; seats: readonly string[] }) => `${game}: ${seats.join(', ')}`,
  aboutTable: ({ id, rules }: AtTable & { rules: string }) => `Table ${id}: ${rules}.`,
  howToDecline: 'x declines the seat.',
  howToGiveUp: 'g gives it up.',
  rated: 'rated',
  notRated: 'not rated',
  newTable: 'A new table',
  playBots: ({ game, bots }: { game: string; bots: number }) => `Play ${game} against ${bots > 1 ? 'bots' : 'a bot'}`,
  howToChangeGame: '←→ changes the game, and ? has its rules.',
  openForFriends: 'Open a table for friends…',
  aboutOpening: 'Any game and any rules, live or by turns over days.',
  howToAgree: 'n agrees.',
  isInLobby: 'It is in the lobby.',
  goThereTip: 'go there',
  watchTip: 'watch',
  sitDownTip: 'sit down',
  playTip: 'play',
  setUpTip: 'set up',
  ratingsTip: 'ratings',
  historyTip: 'history',
  membersTip: 'members',
  linkTip: 'my link',
  gameTip: 'game',
  playBotsTip: 'play bots',
  newTableTip: 'new table',
  declineTip: 'decline',
  giveUpTip: 'give up',

  // The form for a new table. The help for a field has no first capital and no full stop.
  seat: ({ number }: { number: number }) => `Seat ${number}`,
  seatHelp: 'open to any member, kept for one, or given to a bot. You have seat 1',
  clockHelp: 'the time for each choice, after which a bot makes it. From 1h, forced moves play themselves',
  openItTip: 'open it',

  // A table that fills or waits.
  tableTitle: ({ id }: AtTable) => `Table ${id}`,
  tableCorner: ({ id }: AtTable) => `table ${id}`,
  tableClosed: 'This table has closed.',
  waitingFor: ({ names }: { names: readonly string[] }) =>
    `Waiting for ${listed(names)}. The clock is stopped until everyone is at the table.`,
  startsWhenFull: 'Play starts when the table is full.',
  seatIsKept: 'Your seat is kept if you go to the lobby.',
  startWithBotsTip: 'start with bots',
  standTip: 'give up my seat',
  resignOrCallOffTip: 'resign or call off',
  callOffTip: 'call off',
  lobbyTip: 'lobby',

  // Giving up a match.
  askGiveUp: ({ id }: AtTable) => `Give up the match at table ${id}?`,
  howToResign: ({ rated }: { rated: boolean }) =>
    `y resigns it. That counts as a loss${rated ? ', and is rated' : ''}.`,
  howToCallOff: 'a calls it off, with no result for anyone.',
  keepPlayingTip: 'keep playing',
  resignTip: 'resign',
  callItOffTip: 'call it off',

  // A member's past matches.
  history: 'Your matches',
  dayColumn: 'day',
  gameColumn: 'game',
  verdictColumn: 'you',
  scoresColumn: 'scores',
  noMatches: 'None yet. Every match that you finish is kept here.',
  replayTip: 'replay',
  reviewTip: 'review',
  rematchTip: 'rematch',

  // The members.
  members: 'Members',
  nameColumn: 'name',
  whereColumn: 'where',
  headToHeadColumn: 'you against them',
  muted: 'muted',
  muteTip: 'mute or unmute',
  renameTip: 'change my name',
  yourName: 'Your name',
  renameNote: 'Your ratings stay with you.',

  // The ratings.
  ratings: ({ game }: { game: string }) => `Ratings: ${game}`,
  ratingColumn: 'rating',
  playedColumn: 'played',
  wonColumn: 'won',
  noRatings: 'None yet.',
  whatIsRated: 'A table says whether it is rated.',
  provisional: 'A ? marks a rating that is still provisional.',

  // A personal link.
  ownLink: 'Your own link',
  aboutLinks:
    'A personal line and link sign you in from any other device. New ones replace any that you had before, and the devices that you have used stay signed in.',
  newLinkTip: 'make new ones',
});
