import { type Rating, rate, rating } from 'openskill';
import { type Seat, sidesOf } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { isHuman } from '../../core/match/seats.ts';
import { range } from '../../core/util/lists.ts';
import { decisionsOf } from '../../games/decisions.ts';

/** A rating is provisional until this many matches have been played. */
export const PROVISIONAL_MATCHES = 10;

export const UNRATED: Rating = rating();

/** On the scale that players know from chess, where a newcomer has 1,500. */
export const shownRating = ({ mu }: Rating): number => Math.round(1500 + 20 * (mu - UNRATED.mu));

/** The seats that left more than a quarter of their choices to a stand-in. */
export function leaversOf(match: Match, movedByStandIn: ReadonlySet<number>): Seat[] {
  return range(match.seats.length).filter((seat) => {
    if (![...movedByStandIn].some((position) => match.steps[position].seat === seat)) return false;
    const choices = decisionsOf(match, [seat]);
    return 4 * choices.filter((position) => movedByStandIn.has(position)).length > choices.length;
  });
}

/** How one member did in a rated match. */
export interface Standing {
  readonly rating: Rating;
  /** By seat: 1 for a win over it, 0 for a tie and -1 for a loss. Null for a bot, and for the member's own side. */
  readonly against: readonly (number | null)[];
}

/**
 * By seat, how a finished match changes the ratings `before`. Bots count for nothing, and have null. A side whose members
 * have all `left` comes last. So does a leaver whose partner stayed, though only for their own rating.
 */
export function standingsAfter(match: Match, before: readonly Rating[], left: readonly Seat[]): (Standing | null)[] {
  const sides = sidesOf(match.game, match.options)
    .map((side) => side.filter((seat) => isHuman(match.seats[seat])))
    .filter(({ length }) => length > 0);
  const sideOf = (seat: Seat): number => sides.findIndex((side) => side.includes(seat));
  const merits = match.merits();
  const hasLeft = sides.map((side) => side.every((seat) => left.includes(seat)));

  return match.seats.map((_, seat) => {
    const own = sideOf(seat);
    if (own < 0) return null;
    const rank = sides.map(([first], side) => {
      if (side === own && left.includes(seat)) return sides.length + 1;
      return hasLeft[side] ? sides.length : sides.filter(([other]) => merits[other] > merits[first]).length;
    });
    const teams = sides.map((side) => side.map((each) => before[each]));
    return {
      rating: rate(teams, { rank })[own][sides[own].indexOf(seat)],
      against: match.seats.map((_, other) =>
        [own, -1].includes(sideOf(other)) ? null : Math.sign(rank[sideOf(other)] - rank[own]),
      ),
    };
  });
}
