import { counted } from '../../core/language/english.ts';
import { messages } from '../../core/language/message.ts';
import { grouped } from '../../core/util/text.ts';

type AtTable = { id: number };
type Named = { name: string };

const UNITS = { s: 'second', m: 'minute', h: 'hour', d: 'day' };

export const m = messages('web.club', {
  // Joining, and the personal link.
  join: 'Join the club',
  welcome: ({ name }: Named) => `Welcome, ${name}`,
  aboutOwnLink: 'This link signs you in on any device. Save it now, and keep it to yourself.',
  ownLine: 'Your own line of ssh',
  inATerminal: 'In a terminal',
  toLobby: 'Go to the lobby',
  makeLink: 'Make a new link',
  rename: 'Change my name',

  // The tabs at the foot of the page, which have room for about 10 letters each.
  tabs: 'The club',
  tablesTab: 'Tables',
  membersTab: 'Members',
  ratingsTab: 'Ratings',
  historyTab: 'History',
  calls: ({ count }: { count: number }) => `${counted(count, 'table')} waiting for you`,
  titleWithCalls: ({ count, club }: { count: number; club: string }) => `(${count}) ${club}`,
  profile: 'Your name and link',

  // The lobby.
  /** Between two sides. */
  versus: 'v',
  goThere: 'Go there',
  sitDown: 'Sit down',
  watch: 'Watch',
  decline: 'Decline',
  openTable: 'Open a table',
  aboutOpening: 'Any game and any rules, live or by turns over days.',
  atOnce: 'It starts at once, and is not rated.',
  crowdNames: ({ names }: { names: readonly string[] }) => names.join(', '),
  dismiss: 'Dismiss',

  // The form for a new table.
  clock: 'Time a move',
  clockChoice: ({ count, unit }: { count: number; unit: keyof typeof UNITS }) => counted(count, UNITS[unit]),
  byTurns: 'Played by turns: nobody has to stay at the table.',
  you: 'You',
  openIt: 'Open the table',
  whenRated:
    'To be rated, members must play members at a game of skill, with hands of five or more and equal bot partners.',

  // The headings over a table's seats.
  seats: 'Seats',
  yourSide: 'Your side',
  againstYou: 'Against you',
  side: ({ number }: { number: number }) => `Side ${number}`,

  // A table.
  notHere: 'not here yet',
  startWithBots: 'Start with bots',
  stand: 'Give up my seat',
  giveUp: 'Resign or call off',
  fairDeal: 'Check the deal',
  resign: 'Resign',
  aboutResigning: ({ rated }: { rated: boolean }) => `Resigning counts as a loss${rated ? ', and is rated' : ''}.`,
  callOff: 'Call it off',
  aboutCallingOff: 'Calling it off leaves no result for anyone.',
  keepPlaying: 'Keep my seat',
  leavingLive: 'Your seat is kept. While anyone else plays on, your clock runs, and a bot moves when it runs out.',
  leavingByTurns: 'Your seat is kept, and the lobby tells you when it is your move.',
  atThisTable: 'Who is at the table',
  nobodyElse: 'Nobody else is here.',
  rematch: 'Rematch',
  acceptRematch: 'Accept the rematch',
  replay: 'Replay',
  review: 'Review',

  // The members.
  findMember: 'Find a member',
  noSuchMember: 'No member has such a name.',
  yourResults: ({ won, drawn, lost }: { won: number; drawn: number; lost: number }) =>
    `You won ${grouped(won)}, ${drawn > 0 ? `drew ${grouped(drawn)}, ` : ''}lost ${grouped(lost)}`,
  notPlayed: 'You have not played a rated match against each other.',
  invite: ({ name }: Named) => `Open a table with ${name}`,
  watchTable: ({ id }: AtTable) => `Go to table ${id}`,
  mute: 'Mute',
  unmute: 'Unmute',
  aboutMuting: 'You hear nothing from a member whom you mute, and they are not told.',

  placeColumn: '#',

  // Past matches.
  aboutMatch: ({ id, day, rated }: AtTable & { day: string; rated: boolean }) =>
    `Match ${id}, ${day}, ${rated ? 'rated' : 'not rated'}`,
  notOver: 'Its match is not over.',
  won: 'won',
  drew: 'drew',
  left: 'left',
  playAlone: 'Play on your own',
  aboutPlayingAlone: 'Bots, lessons and a score pad. You are told when a table is ready.',

  // Notices for when the page is closed.
  push: 'Tell me when it is my turn',
  aboutPush: 'A notice on this device, even with the page closed.',
  pushNeedsHttps: "Notices need an https link. Ask the club's owner to set one up.",
  pushNeedsHomeScreen: 'On an iPhone or iPad, first tap Share, then Add to Home Screen, and open the club from there.',
  pushUnknown: 'This browser has no notices. Try Chrome, Edge, Firefox or Safari, outside a private window.',
  pushDenied: "Notices are blocked for this page. Allow them in the browser's settings for it.",
  pushUnreachable: "The browser could not reach its maker's service for notices. Check your network, and try again.",
});
