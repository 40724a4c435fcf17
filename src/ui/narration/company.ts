import type { Seat } from '../../games/game.ts';
import type { Perspective } from '../../match/perspective.ts';
import { guestSeats, humanSeats } from '../../match/seats.ts';
import type { Company, HostDesk, News, Presence } from '../../room/company.ts';
import { PHRASES } from '../../room/company.ts';
import type { Names } from '../text/names.ts';

export const PRESENCE_WORDS: Readonly<Record<Presence, string>> = {
  here: 'here',
  expected: 'not here yet',
  away: 'away',
  bot: 'a bot is playing',
};

export const PHRASE_MENU = PHRASES.map((phrase, index) => `${index + 1} ${phrase}`).join('  ');

export function tellNews({ seat, what }: News, names: Names): string {
  const name = names.of(seat);
  if (typeof what === 'object') return `${name}: "${PHRASES[what.phrase]}"`;
  const endings = {
    here: 'is here',
    expected: 'is expected',
    back: 'is here, and takes the seat back from a bot',
    away: 'is away, and the seat waits',
    bot: 'is away, and a bot plays the seat',
    renamed: `is in seat ${seat + 1}`,
    willing: 'would like a rematch',
  };
  return `${name} ${endings[what]}.`;
}

export const seatsThatAre = (company: Company, { seats }: Perspective, ...presences: Presence[]): Seat[] =>
  guestSeats(seats).filter((seat) => presences.includes(company.presenceOf(seat)));

/** What everyone should keep in mind about who is missing, and who waits for a rematch. */
export function companyStatus(company: Company, own: readonly Seat[], seen: Perspective, names: Names): string {
  const [away, bots] = [seatsThatAre(company, seen, 'away', 'expected'), seatsThatAre(company, seen, 'bot')];
  const { willing, desk } = company;
  const undecided = humanSeats(seen.seats).filter((seat) => !willing.includes(seat) && !bots.includes(seat));
  const rematch = undecided.includes(own[0])
    ? `${names.all(willing)} would like a rematch: n agrees.`
    : `Rematch: waiting for ${names.all(undecided)}.`;
  return [
    ...(away.length > 0
      ? [`${names.all(away)} ${away.length > 1 ? 'are' : 'is'} away.${desk ? ' b lets a bot play.' : ''}`]
      : []),
    ...(bots.length > 0 ? [`A bot plays for ${names.all(bots)}.`] : []),
    ...(willing.length > 0 ? [rematch] : []),
  ].join(' ');
}

/** What the host sends to each friend, for line mode. */
export function invitationLines({ invitations, fingerprint }: HostDesk, names: Names): string[] {
  return [
    ...invitations.flatMap(({ seat, command }) => [
      `Send this line to ${names.of(seat)}, for seat ${seat + 1}:`,
      command,
    ]),
    `The host key's fingerprint is ${fingerprint}`,
    'If a guest is away, "bot N" hands seat N to a bot, and again takes it back.',
  ];
}
