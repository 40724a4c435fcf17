import type { Game, Move, Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { humanSeats } from '../match/seats.ts';
import { range } from '../util/lists.ts';
import type { Adviser, Hint, Judgement } from './strategy.ts';

export interface Grade extends Judgement {
  /** The position in which the move was made. */
  readonly position: number;
  readonly round: number;
  readonly seat: Seat;
  readonly played: Move;
}

export const nothingToJudge = ({ name }: Game): string => `${name} is pure luck, so there is nothing to judge.`;

export const explained = (game: Game, { move, reason }: Hint, name = game.writeMove(move)): string =>
  `${name}. That ${reason}.`;

/** The seat that was asked for; otherwise the humans, or everyone if only bots played. */
export function seatsToReview({ seats }: Match, asked?: Seat): Seat[] {
  if (asked !== undefined) return [asked];
  const humans = humanSeats(seats);
  return humans.length > 0 ? humans : range(seats.length);
}

/** The positions in which one of the `seats` had a real choice. */
export function decisionsOf(match: Match, seats: readonly Seat[], adviser: Adviser | null): number[] {
  return range(match.position).filter(
    (position) => seats.includes(match.steps[position].seat) && adviser?.isDecision(match.turn(position)),
  );
}

export function gradeOf(match: Match, position: number, judgement: Judgement): Grade {
  const { seat, move } = match.steps[position];
  return { position, round: match.view(null, position).round, seat, played: move, ...judgement };
}

/** The mistakes, costliest first, and then the chances that were missed at no clear cost. */
export function findings(grades: readonly Grade[]): Grade[] {
  return grades
    .filter(({ better, missed }) => better || missed)
    .sort((a, b) => (b.better?.points ?? 0) - (a.better?.points ?? 0));
}
