import { useEffect, useMemo, useState } from 'react';
import { gradeDecisions } from '../../coach/review/grade-queue.ts';
import type { Grade } from '../../coach/review/grades.ts';
import { decisionsToReview, type ReviewSubject } from '../../coach/review/review-matches.ts';
import { workerSearcher } from '../worker/worker-searcher.ts';

export interface Grading {
  /** So far, in the order of play. */
  readonly grades: readonly Grade[];
  /** The positions of all that are to be graded. */
  readonly decisions: readonly number[];
  /** Why the search has stopped short, if it has. */
  readonly error: unknown;
  goOn(): void;
}

/** Grades a subject's decisions in the worker. Leaving the screen calls the rest off. */
export function useGrades({ match, seat, round }: ReviewSubject): Grading {
  const decisions = useMemo(() => decisionsToReview({ match, seat, round }), [match, seat, round]);
  const [grades, setGrades] = useState<readonly Grade[]>([]);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    if (error) return;
    const leaving = new AbortController();
    async function work(): Promise<void> {
      const done: Grade[] = [];
      for await (const grade of gradeDecisions(workerSearcher, match, decisions, leaving.signal)) {
        done.push(grade);
        setGrades([...done]);
      }
    }
    work().catch(setError);
    return () => leaving.abort();
  }, [match, decisions, error]);
  return { grades, error, decisions, goOn: () => setError(null) };
}
