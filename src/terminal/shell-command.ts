import { flag, optionFlags } from '../client/words/flags.ts';
import type { Setup } from '../core/match/match.ts';
import { isHosted, type Occupant, USUAL_LEVEL, writeWho } from '../core/match/seats.ts';
import { UsageError } from '../core/util/errors.ts';
import { programName } from '../node/program-name.ts';
import { m } from './messages.en.ts';

const seatFlags = (seats: readonly Occupant[], ascii: boolean): string[] =>
  seats.map((seat) => flag('seat', writeWho(seat), ascii));

/** A file never runs a command, so to resume a match its seats must be named again, up to the last outside bot. */
export const outsideBotFlags = (seats: readonly Occupant[], ascii = false): string[] =>
  seatFlags(seats.slice(0, seats.findLastIndex(({ player }) => player === 'external') + 1), ascii);

export function checkSeats(seats: readonly Occupant[]): void {
  if (seats.every(({ player, command }) => player !== 'external' || command !== undefined)) return;
  throw new UsageError(m.hadOutsideBot({ flags: outsideBotFlags(seats).join(' ') }));
}

/** `--bots` covers the bots at the end of the table, and `--seat` everyone before them. */
function playerFlags(seats: readonly Occupant[], ascii: boolean): string[] {
  const level = seats[seats.length - 1].player;
  if (level === 'human' || level === 'external') return seatFlags(seats, ascii);
  const named = seats.slice(0, Math.max(1, seats.findLastIndex(({ player }) => player !== level) + 1));
  const usual = named.length === 1 && writeWho(named[0]) === 'human';
  return [...(usual ? [] : seatFlags(named, ascii)), ...(level === USUAL_LEVEL ? [] : [flag('bots', level)])];
}

/** The shortest command that starts this match. That of a hosted one has no seed, which would tell the host every hand. */
export function playCommand({ game, options, seats, seed }: Omit<Setup, 'shuffles'>, ascii = false): string {
  const hosted = isHosted(seats);
  return [
    programName(),
    hosted ? 'host' : 'play',
    game.id,
    ...optionFlags(game, options),
    ...playerFlags(seats, ascii),
    ...(hosted ? [] : [flag('seed', seed, ascii)]),
  ].join(' ');
}
