import type { Seat } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { guestSeats, humanSeats } from '../../core/match/seats.ts';
import type { News, Presence } from '../../room/presence.ts';
import type { Invitations } from '../../room/ways-in.ts';
import type { Multiplayer } from '../seat/multiplayer.ts';

export const PRESENCE_WORDS: Readonly<Record<Presence, string>> = {
  here: 'here',
  expected: 'not here yet',
  away: 'away',
  bot: 'a bot is playing',
};

export function tellNews({ seat, what }: News, names: Names): string {
  const name = names.of(seat);
  const endings = {
    here: 'is here',
    expected: 'is expected',
    back: 'is here, and takes the seat back from a bot',
    away: 'is away, and the seat waits',
    bot: 'is away, and a bot plays the seat',
    renamed: `is in seat ${seat + 1}`,
    willing: 'would like a rematch',
    resigned: 'has resigned, and a bot plays the seat',
    timeout: 'ran out of time, so a bot made that move',
  };
  return `${name} ${endings[what]}.`;
}

export const seatsThatAre = (multiplayer: Multiplayer, { seats }: Perspective, ...presences: Presence[]): Seat[] =>
  guestSeats(seats).filter((seat) => presences.includes(multiplayer.presenceOf(seat)));

/** What everyone should keep in mind about who is missing, and who waits for a rematch. */
export function presenceStatus(
  multiplayer: Multiplayer,
  own: readonly Seat[],
  seen: Perspective,
  names: Names,
): string {
  const [away, bots] = [seatsThatAre(multiplayer, seen, 'away', 'expected'), seatsThatAre(multiplayer, seen, 'bot')];
  const [{ willing }, { host }] = [multiplayer.company, multiplayer];
  const undecided = humanSeats(seen.seats).filter((seat) => !willing.includes(seat) && !bots.includes(seat));
  const rematch = undecided.includes(own[0])
    ? `${names.all(willing)} would like a rematch: n agrees.`
    : `Rematch: waiting for ${names.all(undecided)}.`;
  const toReturn = bots.includes(own[0]) ? ' Any key takes your seat back.' : '';
  return [
    ...(away.length > 0
      ? [`${names.all(away)} ${away.length > 1 ? 'are' : 'is'} away.${host ? ' b lets a bot play.' : ''}`]
      : []),
    ...(bots.length > 0 && !seen.over ? [`A bot plays for ${names.all(bots)}.${toReturn}`] : []),
    ...(willing.length > 0 ? [rematch] : []),
  ].join(' ');
}

/** The matches won in this room, as in "Ana 2, Ben 1". Empty until one has ended. */
export function tally({ company: { wins } }: Multiplayer, { game, options }: Perspective, names: Names): string {
  return wins.length > 0 ? `Matches won: ${names.withScores(wins, sidesOf(game, options))}.` : '';
}

/** Hands every waiting seat to a bot, or if none waits, takes them all back. Returns what there is to say. */
export function toggleBots(multiplayer: Multiplayer, seen: Perspective): string | null {
  const waiting = seatsThatAre(multiplayer, seen, 'away', 'expected');
  const seats = waiting.length > 0 ? waiting : seatsThatAre(multiplayer, seen, 'bot');
  for (const seat of seats) void multiplayer.toggleBot(seat);
  return seats.length > 0 ? null : 'Every guest is here, so no seat needs a bot.';
}

/** What the host sends to each friend, for line mode. */
export function invitationLines({ invitations, fingerprint }: Invitations, names: Names): string[] {
  return [
    ...invitations.flatMap(({ seat, command, link }) => [
      `Send this line${link ? ', or the link under it,' : ''} to ${names.of(seat)}, for seat ${seat + 1}:`,
      command,
      ...(link ? [link.url] : []),
    ]),
    `The host key's fingerprint is ${fingerprint}`,
    'If a guest is away, "bot N" hands seat N to a bot, and again takes it back.',
  ];
}
