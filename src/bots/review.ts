import type { Game, Move, Seat, View } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { humanSeats } from '../match/seats.ts';
import { range, times } from '../util/lists.ts';
import type { Judgement } from './analysis/judge.ts';
import type { Adviser } from './strategy.ts';

export interface Grade extends Judgement {
  /** The position in which the move was made. */
  readonly position: number;
  readonly round: number;
  readonly seat: Seat;
  readonly played: Move;
}

export const nothingToJudge = ({ name }: Game): string => `${name} is pure luck, so there is nothing to judge.`;

/** The seat that was asked for; otherwise the humans, or everyone if only bots played. */
export function seatsToReview({ seats }: Match, asked?: Seat): Seat[] {
  if (asked !== undefined) return [asked];
  const humans = humanSeats(seats);
  return humans.length > 0 ? humans : range(seats.length);
}

/** Whether the legal moves differ in their effect. */
export function isDecision(adviser: Adviser | null, view: View, legal: readonly Move[]): boolean {
  return new Set(legal.map((move) => adviser?.effect(view, move))).size > 1;
}

/** The positions in which one of the `seats` had a real choice. */
export function decisionsOf(match: Match, seats: readonly Seat[], adviser: Adviser | null, from = 0): number[] {
  return times(match.position - from, (offset) => from + offset).filter((position) => {
    const { seat } = match.steps[position];
    return seats.includes(seat) && isDecision(adviser, match.view(seat, position), match.legal(position));
  });
}

export function gradeOf(match: Match, position: number, judgement: Judgement): Grade {
  const { seat, move } = match.steps[position];
  return { position, round: match.view(null, position).round, seat, played: move, ...judgement };
}

export const isMistake = ({ verdict }: Judgement): boolean => verdict === 'mistake';

/** The mistakes, costliest first, and then the chances that were missed at no clear cost. */
export function findings(grades: readonly Grade[]): Grade[] {
  const cost = (grade: Grade): number => (isMistake(grade) ? grade.lost : 0);
  return grades.filter((grade) => isMistake(grade) || grade.missed).sort((a, b) => cost(b) - cost(a));
}
