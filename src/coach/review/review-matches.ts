import type { Seat } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { localSeats } from '../../core/match/seats.ts';
import { decisionsOf } from '../../games/decisions.ts';
import type { CoachParts } from '../coach-parts.ts';
import { type SavedMatch, type Summary, summaryOf } from '../summary.ts';
import { gradeDecisions } from './grade-queue.ts';
import type { Grade } from './grades.ts';
import { seatsToReview } from './grades.ts';
import { isReviewable, type KeptReview, reviewKey, reviewToKeep } from './kept-reviews.ts';

/** The match to review, and whose decisions in which rounds. */
export interface ReviewSubject {
  readonly match: Match;
  /** By default the humans, or everyone if there were none. */
  readonly seat?: Seat;
  /** For a sheet: the seats whose hands are known. The others are invented, and so is how the round ended. */
  readonly known?: readonly Seat[];
  /** By default, all of them. */
  readonly round?: number;
}

const awaitsReview = (summary: Summary, kept: ReadonlyMap<string, KeptReview>): boolean =>
  isReviewable(summary) && !kept.get(reviewKey(summary))?.mistakes;

/** Grades some decisions. If they include all the player's in a finished match, what it came to is kept. */
async function* reviewOf(
  { store, searcher }: CoachParts,
  match: Match,
  decisions: readonly number[],
  signal?: AbortSignal,
): AsyncGenerator<Grade> {
  const grades: Grade[] = [];
  for await (const grade of gradeDecisions(searcher, match, decisions, signal)) {
    grades.push(grade);
    yield grade;
  }
  const [player] = localSeats(match.seats);
  const graded = grades.filter(({ seat }) => seat === player).length;
  const isWhole = match.over && graded === decisionsOf(match, [player]).length;
  if (isWhole && awaitsReview(summaryOf(match), store.reviews())) store.addReview(reviewToKeep(match, grades));
}

export function decisionsToReview({ match, seat, known, round }: ReviewSubject): number[] {
  const seats = seat === undefined && known ? known : seatsToReview(match, seat);
  return decisionsOf(match, seats).filter(
    (position) => round === undefined || round === match.view(null, position).round,
  );
}

/** The decisions of a subject, and their grades as they come. Nothing is kept of a sheet. */
export function startReview(
  coach: CoachParts,
  subject: ReviewSubject,
  signal?: AbortSignal,
): { readonly total: number; readonly grades: AsyncGenerator<Grade> } {
  const { match, known } = subject;
  const decisions = decisionsToReview(subject);
  return {
    total: decisions.length,
    grades: known
      ? gradeDecisions(coach.searcher, match, decisions, signal)
      : reviewOf(coach, match, decisions, signal),
  };
}

export async function reviewPlayer(coach: CoachParts, match: Match, from: number, signal?: AbortSignal): Promise<void> {
  const seats = localSeats(match.seats).slice(0, 1);
  for await (const _grade of reviewOf(coach, match, decisionsOf(match, seats, from), signal));
}

/** Reviews the finished matches that have not been, the latest first. It reports after each how many are done. */
export async function* reviewBacklog(
  coach: CoachParts,
  saved: readonly SavedMatch[],
  signal?: AbortSignal,
): AsyncGenerator<{ readonly done: number; readonly total: number }> {
  const kept = coach.store.reviews();
  const waiting = saved.filter(({ summary }) => awaitsReview(summary, kept));
  for (const [index, each] of waiting.entries()) {
    const match = coach.store.load(each);
    // A match that cannot be reviewed stays unreviewed, and `review` of it tells why.
    if (match) await reviewPlayer(coach, match, 0, signal).catch(() => {});
    if (signal?.aborted) return;
    yield { done: index + 1, total: waiting.length };
  }
}
