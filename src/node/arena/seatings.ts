import { fillSeats, type Occupant, type Who } from '../../core/match/seats.ts';
import { range, times } from '../../core/util/lists.ts';
import { entrantName } from './standings.ts';

export interface Seating {
  readonly entrantAt: readonly number[];
  readonly seats: readonly Occupant[];
}

/** The entrants as named; with `duplicate`, also every rotation that puts another kind of player in some seat. */
export function seatingsOf(entrants: readonly Who[], duplicate: boolean): Seating[] {
  const players = entrants.length;
  const names = entrants.map(entrantName);
  const repeatsAfter = (shift: number): boolean =>
    names.every((name, seat) => name === names[(seat + shift) % players]);
  const count = duplicate ? range(players).findIndex((less) => repeatsAfter(less + 1)) + 1 : 1;

  // A record never holds a command, so where there are several, it tells them apart by the order they were named in.
  const commands = [...new Set(entrants.flatMap(({ command }) => command ?? []))];
  const named = entrants.map((who) =>
    who.command && commands.length > 1 ? { ...who, name: `Outside ${commands.indexOf(who.command) + 1}` } : who,
  );

  return times(count, (shift) => {
    const entrantAt = range(players).map((seat) => (seat + players - shift) % players);
    return {
      entrantAt,
      seats: fillSeats(
        entrantAt.map((entrant) => named[entrant]),
        players,
      ),
    };
  });
}
