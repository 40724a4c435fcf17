import type { Game, Move, Seat } from '../../core/game/game.ts';
import type { Language } from '../../core/language/message.ts';
import type { Match } from '../../core/match/match.ts';
import { humanSeats } from '../../core/match/seats.ts';
import { range } from '../../core/util/lists.ts';
import type { MoveGrade } from '../../search/analysis/grade-move.ts';
import { m } from '../messages.en.ts';

export interface Grade extends MoveGrade {
  /** The position in which the move was made. */
  readonly position: number;
  readonly round: number;
  readonly seat: Seat;
  readonly played: Move;
}

export const nothingToAnalyse = (t: Language, { name }: Game): string => t(m.nothingToJudge({ game: name }));

/** The seat that was asked for; otherwise the humans, or everyone if only bots played. */
export function seatsToReview({ seats }: Match, asked?: Seat): Seat[] {
  if (asked !== undefined) return [asked];
  const humans = humanSeats(seats);
  return humans.length > 0 ? humans : range(seats.length);
}

export function gradeOf(match: Match, position: number, moveGrade: MoveGrade): Grade {
  const { seat, move } = match.steps[position];
  return { position, round: match.view(null, position).round, seat, played: move, ...moveGrade };
}

export const isMistake = ({ verdict }: MoveGrade): boolean => verdict === 'mistake';

/** The mistakes, costliest first, and then the chances that were missed at no clear cost. */
export function findings(grades: readonly Grade[]): Grade[] {
  const cost = (grade: Grade): number => (isMistake(grade) ? grade.lost : 0);
  return grades.filter((grade) => isMistake(grade) || grade.missed).sort((a, b) => cost(b) - cost(a));
}

/** The finding after `grade`, going round. From any other decision, it is the first. */
export function nextFinding(grades: readonly Grade[], grade?: Grade): Grade | undefined {
  const found = findings(grades);
  return found[grade ? (found.indexOf(grade) + 1) % found.length : 0];
}
