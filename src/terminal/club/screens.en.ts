import { messages } from '../../core/language/message.ts';

type AtTable = { id: number };

/** A key that ends in `Tip` says what a key does, in the bottom line. */
export const m = messages('club-screens', {
  // A newcomer.
  joinTip: 'join',
  leaveTip: 'leave',

  // The lobby.
  youAre: ({ name }: { name: string }) => `you are ${name}`,
  chat: 'Chat',
  howToSay: 'm says something.',
  tableRow: ({ game, seats }: { game: string; seats: readonly string[] }) => `${game}: ${seats.join(', ')}`,
  aboutTable: ({ id, rules }: AtTable & { rules: string }) => `Table ${id}: ${rules}.`,
  howToDecline: 'x declines the seat.',
  howToGiveUp: 'g gives it up.',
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

  // The form for a new table. The help for a field has no first capital and no full stop.
  seatHelp: 'open to any member, kept for one, or given to a bot. You have seat 1',
  openItTip: 'open it',

  // A table that fills or waits.
  tableCorner: ({ id }: AtTable) => `table ${id}`,
  startWithBotsTip: 'start with bots',
  standTip: 'give up my seat',
  resignOrCallOffTip: 'resign or call off',
  callOffTip: 'call off',
  lobbyTip: 'lobby',

  // Giving up a match.
  howToResign: ({ rated }: { rated: boolean }) =>
    `y resigns it. That counts as a loss${rated ? ', and is rated' : ''}.`,
  howToCallOff: 'a calls it off, with no result for anyone.',
  keepPlayingTip: 'keep playing',
  resignTip: 'resign',
  callItOffTip: 'call it off',

  // A member's past matches.
  dayColumn: 'day',
  gameColumn: 'game',
  verdictColumn: 'you',
  scoresColumn: 'scores',
  replayTip: 'replay',
  reviewTip: 'review',
  rematchTip: 'rematch',

  // The members.
  whereColumn: 'where',
  headToHeadColumn: 'you against them',
  muteTip: 'mute or unmute',
  renameTip: 'change my name',

  // The ratings.
  ratings: ({ game }: { game: string }) => `Ratings: ${game}`,

  // A personal link.
  newLinkTip: 'make new ones',
});
