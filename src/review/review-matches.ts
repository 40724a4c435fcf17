import { decisionsOf } from '../decisions.ts';
import type { Seat } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { localSeats } from '../match/seats.ts';
import type { Room } from '../room/room.ts';
import { loadMatch } from '../store/record-file.ts';
import type { SavedMatch } from '../store/saved-matches.ts';
import { quietly } from '../util/errors.ts';
import { gradeDecisions } from './grade-queue.ts';
import type { Grade } from './grades.ts';
import { seatsToReview } from './grades.ts';
import { isReviewable, keepReview, keptReviews, reviewKey } from './kept-reviews.ts';

/** What is reviewed. */
export interface ReviewSubject {
  readonly match: Match;
  /** By default the humans, or everyone if there were none. */
  readonly seat?: Seat;
  /** For a sheet: the seats whose hands are known. The others are invented, and so is how the round ended. */
  readonly known?: readonly Seat[];
  /** By default, all of them. */
  readonly round?: number;
}

/** Grades some decisions. If they include all the player's in a finished match, what it came to is kept. */
async function* reviewOf(match: Match, decisions: readonly number[], signal?: AbortSignal): AsyncGenerator<Grade> {
  const grades: Grade[] = [];
  for await (const grade of gradeDecisions(match, decisions, signal)) {
    grades.push(grade);
    yield grade;
  }
  const [player] = localSeats(match.seats);
  const graded = grades.filter(({ seat }) => seat === player).length;
  if (match.over && graded === decisionsOf(match, [player]).length) keepReview(match, grades);
}

/** The decisions of a subject, and their grades as they come. Nothing is kept of a sheet. */
export function startReview(
  subject: ReviewSubject,
  signal?: AbortSignal,
): { readonly total: number; readonly grades: AsyncGenerator<Grade> } {
  const { match, seat, known, round } = subject;
  const seats = seat === undefined && known ? known : seatsToReview(match, seat);
  const decisions = decisionsOf(match, seats).filter(
    (position) => round === undefined || round === match.view(null, position).round,
  );
  return {
    total: decisions.length,
    grades: known ? gradeDecisions(match, decisions, signal) : reviewOf(match, decisions, signal),
  };
}

async function reviewPlayer(match: Match, from: number, signal?: AbortSignal): Promise<void> {
  const seats = localSeats(match.seats).slice(0, 1);
  for await (const _grade of reviewOf(match, decisionsOf(match, seats, from), signal));
}

/** Grading waits for a lull this long, so that it takes nothing from the bots or from a quick player. */
const LULL_MS = 400;

/** Grades the player's moves while they think, so that reviews and results are ready. Returns a way to stop. */
export function reviewAlong(room: Room): () => void {
  let stopping = new AbortController();
  let from = room.match.position;
  let working = Promise.resolve();
  let callOff = (): void => {};

  async function catchUp(match: Match, signal: AbortSignal): Promise<void> {
    if (signal.aborted || (from === match.position && !match.over)) return;
    const start = match.over ? 0 : from;
    from = match.position;
    await reviewPlayer(match.over ? match.clone() : match, start, signal);
  }

  const unsubscribe = room.subscribe(({ kind }) => {
    const { match } = room;
    if (kind === 'undone' || kind === 'rematch') {
      if (kind === 'undone') stopping.abort();
      [stopping, from] = [new AbortController(), match.position];
    } else if (kind === 'moved' && !match.game.pureLuck) {
      const { signal } = stopping;
      callOff();
      callOff = room.clock.after(match.over ? 0 : LULL_MS, () => {
        // A review that fails here is made again, and its fault told, when someone asks for it.
        working = working.then(() => catchUp(match, signal)).catch(() => {});
      });
    }
  });
  return () => {
    unsubscribe();
    callOff();
    stopping.abort();
  };
}

/** Reviews the finished matches that have not been, the latest first. It reports after each how many are done. */
export async function* reviewBacklog(
  saved: readonly SavedMatch[],
  signal?: AbortSignal,
): AsyncGenerator<{ readonly done: number; readonly total: number }> {
  const kept = keptReviews();
  const waiting = saved.filter(({ summary }) => isReviewable(summary) && !kept.get(reviewKey(summary))?.mistakes);
  for (const [index, { path }] of waiting.entries()) {
    const match = quietly(() => loadMatch(path));
    // A match that cannot be reviewed stays unreviewed, and `review` of it tells why.
    if (match) await reviewPlayer(match, 0, signal).catch(() => {});
    if (signal?.aborted) return;
    yield { done: index + 1, total: waiting.length };
  }
}
