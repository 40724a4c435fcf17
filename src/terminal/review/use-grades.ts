import { useEffect, useState } from 'react';
import type { Grade } from '../../coach/review/grades.ts';
import type { ReviewSubject } from '../../coach/review/review-matches.ts';
import { startReview } from '../../coach/review/review-matches.ts';
import { localCoach } from '../../node/local-coach.ts';
import { noteReview } from '../../node/store/peeking.ts';
import { useNavigation } from '../tty/App.tsx';

/** The grades so far, of `total`. Leaving the screen calls the rest off. */
export function useGrades(subject: ReviewSubject): { readonly grades: readonly Grade[]; readonly total: number } {
  const { fail } = useNavigation();
  const [grades, setGrades] = useState<readonly Grade[]>([]);
  const [{ review, leaving }] = useState(() => {
    const leaving = new AbortController();
    return { leaving, review: startReview(localCoach, subject, leaving.signal) };
  });
  const { match, seat, round } = subject;

  useEffect(() => {
    async function work(): Promise<void> {
      if (round === undefined) await noteReview(match, seat);
      for await (const grade of review.grades) setGrades((done) => [...done, grade]);
    }
    work().catch(fail);
    return () => leaving.abort();
  }, [match, seat, round, review, leaving, fail]);
  return { grades, total: review.total };
}
