import { counted } from '../core/language/english.ts';
import { messages } from '../core/language/message.ts';
import { grouped } from '../core/util/text.ts';
import type { WayIn } from './ways-in.ts';

type AtTable = { id: number };
type Limit = { most: number };

export const m = messages('club', {
  usualName: 'The club',

  // Why a connection is refused, or ended.
  wrongCode: ({ wayIn }: { wayIn: WayIn }) =>
    `This ${wayIn} has a wrong or old code: ask the club's owner for the invitation, or for a personal link.`,
  tooManyNewcomers: 'Too many people are arriving at once. Please try again.',
  tooManyDevices: 'You are here on too many devices, so this one has left.',
  invitationChanged: "The invitation has changed. Ask the club's owner for the new one.",
  removed: "The club's owner has removed you.",
  signedOut: "The club's owner has signed you out, and has a new personal link for you.",
  closed: 'The club is closed for now, and the clocks have stopped. Come back in the same way.',

  // The rest are refusals of a command, which follow "Sorry," or are given a capital.
  needsAName: 'you need a name first.',
  noLongerIn: 'you are no longer in the club.',
  cannotSave: ({ cause }: { cause: string }) => `the club cannot save just now (${cause}). Try again later.`,
  clubFull: ({ most }: Limit) => `the club is full, with ${counted(most, 'member')}.`,
  noSuchMember: ({ typed }: { typed: string }) => `the club has no member called ${typed}.`,
  unfitName: 'a name needs a letter, and must not pass for a bot, an open seat or "You".',
  nameTooLong: ({ most }: Limit) => `a name has at most ${most} characters.`,
  nameTaken: ({ name }: { name: string }) =>
    `that name is taken by ${name}. If that is you, use your personal link, or ask the owner for one.`,
  mutingYourself: 'you cannot mute yourself.',

  wrongSeatCount: ({ players }: { players: number }) => `that table needs ${players} seats.`,
  wrongClock: 'the time for each choice is from one second to seven days.',
  tooManyRounds: ({ most }: Limit) => `a match here has at most ${most} rounds.`,
  targetTooHigh: ({ most }: Limit) =>
    `the target here is at most ${grouped(most)}, unless there is a number of rounds too.`,
  needsOwnSeat: 'one seat must be your own: add --seat me.',
  twoSeats: 'nobody can have two seats at one table.',
  tooManyTables: ({ most }: Limit) => `the club has ${counted(most, 'table')} already.`,
  tooManySeats: ({ most }: Limit) =>
    `you have a seat at ${counted(most, 'table')} already. Finish one, or give up a seat.`,

  notAtAMatch: 'you are not at a match.',
  noSuchTable: ({ id }: AtTable) => `there is no table ${id}.`,
  noSuchMatch: ({ id }: AtTable) => `there is no match ${id}.`,
  notYourMatch: ({ id }: AtTable) => `you played no match ${id}.`,
  notSeated: ({ id }: AtTable) => `you have no seat at table ${id}.`,
  noFreeSeat: ({ id }: AtTable) => `table ${id} has no seat for you. You can watch it.`,
  hasResigned: ({ id }: AtTable) => `you have resigned at table ${id}. You can watch it.`,
  tableFull: ({ id }: AtTable) => `table ${id} is full already.`,
  notBegun: ({ id }: AtTable) => `the match at table ${id} has not begun. stand gives up your seat.`,
  hasBegun: ({ id }: AtTable) => `the match at table ${id} has begun. You can resign it.`,
  underWay: ({ id }: AtTable) => `the match at table ${id} is under way, so it cannot be called off. You can resign.`,
  notOver: ({ id }: AtTable) => `the match at table ${id} is not over.`,
  isOver: ({ id }: AtTable) => `the match at table ${id} is over.`,
  unknownPushService:
    "the club sends notices only through Google's, Mozilla's, Apple's or Microsoft's service, and this browser uses another.",

  // Notices for a page that is closed.
  pushReady: ({ id, game }: AtTable & { game: string }) => `Your table ${id}, ${game}, is ready.`,
  pushTurn: ({ id, game }: AtTable & { game: string }) => `Your turn at table ${id}, ${game}.`,
  pushLate: ({ id, game, minutes }: AtTable & { game: string; minutes: number }) =>
    `You have about ${minutes < 90 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour')} left to move at table ${id}, ${game}.`,
});
