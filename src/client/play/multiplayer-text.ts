import type { Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { guestSeats, humanSeats } from '../../core/match/seats.ts';
import type { News, Presence } from '../../room/presence.ts';
import type { Multiplayer } from '../seat/multiplayer.ts';
import { m } from './multiplayer.en.ts';

export const PRESENCE_WORDS: Readonly<Record<Presence, Message>> = {
  here: m.here,
  expected: m.expected,
  away: m.away,
  bot: m.bot,
};

const NEWS = {
  here: m.isHere,
  expected: m.isExpected,
  back: m.isBack,
  away: m.isAway,
  bot: m.isReplaced,
  renamed: m.isRenamed,
  willing: m.isWilling,
  resigned: m.hasResigned,
  timeout: m.timedOut,
};

export const tellNews = ({ seat, what }: News, names: Names): string =>
  names.t(NEWS[what]({ who: names.person(seat), seat: seat + 1 }));

export const seatsThatAre = (multiplayer: Multiplayer, { seats }: Perspective, ...presences: Presence[]): Seat[] =>
  guestSeats(seats).filter((seat) => presences.includes(multiplayer.presenceOf(seat)));

/** Those whom a rematch still waits for. */
export const undecidedSeats = ({ company: { willing, presence } }: Multiplayer, { seats }: Perspective): Seat[] =>
  humanSeats(seats).filter((seat) => !willing.includes(seat) && presence[seat] !== 'bot');

/** What everyone should keep in mind about who is missing, and who waits for a rematch. */
export function presenceStatus(
  multiplayer: Multiplayer,
  own: readonly Seat[],
  seen: Perspective,
  names: Names,
): string {
  const [away, bots] = [seatsThatAre(multiplayer, seen, 'away', 'expected'), seatsThatAre(multiplayer, seen, 'bot')];
  const [{ willing }, { host }] = [multiplayer.company, multiplayer];
  const undecided = undecidedSeats(multiplayer, seen);
  const rematch = undecided.includes(own[0])
    ? m.wantRematch({ people: names.people(willing) })
    : m.rematchAwaits({ people: names.people(undecided) });
  const toReplace = host ? [m.howToLetABotPlay] : [];
  const toReturn = bots.includes(own[0]) ? [m.howToReturn] : [];
  return [
    ...(away.length > 0 ? [m.areAway({ people: names.people(away) }), ...toReplace] : []),
    ...(bots.length > 0 && !seen.over ? [m.botPlaysFor({ people: names.people(bots) }), ...toReturn] : []),
    ...(willing.length > 0 ? [rematch] : []),
  ]
    .map(names.t)
    .join(' ');
}

/** The matches won in this room, as in "Ana 2, Ben 1". Empty until one has ended. */
export function tally({ company: { wins } }: Multiplayer, { game, options }: Perspective, names: Names): string {
  return wins.length > 0 ? names.t(m.matchesWon({ scores: names.withScores(wins, sidesOf(game, options)) })) : '';
}

/** Hands every waiting seat to a bot, or if none waits, takes them all back. Returns what there is to say. */
export function toggleBots(multiplayer: Multiplayer, seen: Perspective): Message | null {
  const waiting = seatsThatAre(multiplayer, seen, 'away', 'expected');
  const seats = waiting.length > 0 ? waiting : seatsThatAre(multiplayer, seen, 'bot');
  for (const seat of seats) void multiplayer.toggleBot(seat);
  return seats.length > 0 ? null : m.noBotNeeded;
}

/** What the host sends to each friend, for line mode. */
export function invitationLines({ host, groupLink }: Multiplayer, names: Names): string[] {
  if (!host) return [];
  const { invitations, fingerprint } = host;
  return [
    ...invitations.flatMap(({ seat, command, link }) => [
      names.t((link ? m.sendLineOrLink : m.sendLine)({ who: names.person(seat), seat: seat + 1 })),
      command,
      ...(link ? [link.url] : []),
    ]),
    ...(groupLink ? [names.t(m.sendGroupLink), groupLink.url] : []),
    names.t(m.fingerprint({ fingerprint })),
    names.t(m.botCommand),
  ];
}
