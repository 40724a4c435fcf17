import { type Rating, rate, rating } from 'openskill';
import { decisionsOf } from '../decisions.ts';
import { type Seat, sidesOf } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { isHuman } from '../match/seats.ts';
import { range } from '../util/lists.ts';

/** A rating is provisional until this many matches have been played. */
export const PROVISIONAL_MATCHES = 10;

export const UNRATED: Rating = rating();

/** On the scale that players know from chess, where a newcomer has 1,500. */
export const shownRating = ({ mu }: Rating): number => Math.round(1500 + 20 * (mu - UNRATED.mu));

/** How one seat did in a rated match. */
export interface Standing {
  readonly rating: Rating;
  /** By seat: 1 for a win over it, 0 for a tie and -1 for a loss. Null for itself and its partners. */
  readonly against: readonly (number | null)[];
  readonly won: boolean;
}

/** The seats that left more than a quarter of their choices to a stand-in. */
export function leaversOf(match: Match, movedByStandIn: ReadonlySet<number>): Seat[] {
  return range(match.seats.length).filter((seat) => {
    if (![...movedByStandIn].some((position) => match.steps[position].seat === seat)) return false;
    const choices = decisionsOf(match, [seat]);
    return 4 * choices.filter((position) => movedByStandIn.has(position)).length > choices.length;
  });
}

/**
 * By seat, how a finished match changes the ratings `before`. Null unless members played against members. A side whose
 * members all left comes last. So does a leaver whose partner stayed, though only for their own rating.
 */
export function standingsAfter(match: Match, before: readonly Rating[], leavers: readonly Seat[]): Standing[] | null {
  const sides = sidesOf(match.game, match.options);
  const members = sides.map((side) => side.filter((seat) => isHuman(match.seats[seat])));
  if (members.filter(({ length }) => length > 0).length < 2) return null;
  const sideOf = (seat: Seat): number => sides.findIndex((side) => side.includes(seat));
  const { scores } = match.view(null);
  const worth = sides.map(([seat]) =>
    match.winners().includes(seat) ? Number.POSITIVE_INFINITY : scores[seat] * (match.game.lowWins ? -1 : 1),
  );
  const hasLeft = members.map((seats) => seats.length > 0 && seats.every((seat) => leavers.includes(seat)));

  return range(match.seats.length).map((seat) => {
    const own = sideOf(seat);
    const place = (side: number): number => {
      if (side === own && leavers.includes(seat)) return sides.length + 1;
      return hasLeft[side] ? sides.length : worth.filter((other) => other > worth[side]).length;
    };
    const rank = range(sides.length).map(place);
    const teams = sides.map((side) => side.map((each) => before[each]));
    const against = range(match.seats.length).map((other) =>
      sideOf(other) === own ? null : Math.sign(rank[sideOf(other)] - rank[own]),
    );
    return {
      rating: rate(teams, { rank })[own][sides[own].indexOf(seat)],
      against,
      won: against.every((result) => result === null || result > 0),
    };
  });
}
