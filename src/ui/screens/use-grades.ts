import { useEffect, useState } from 'react';
import type { Grade } from '../../bots/review.ts';
import { reviewThread } from '../../room/bot-thread.ts';
import { decisionsIn, reviewOf } from '../../room/reviewing.ts';
import { noteReview } from '../../store/peeking.ts';
import type { ReviewSubject } from '../narration/review.ts';
import { seatsIn } from '../narration/review.ts';
import { useNavigation } from '../terminal/App.tsx';

/** The grades so far, of `total`. Leaving the screen calls the rest off. */
export function useGrades(subject: ReviewSubject): { readonly grades: readonly Grade[]; readonly total: number } {
  const { fail } = useNavigation();
  const { match, seat, known, round } = subject;
  const [grades, setGrades] = useState<readonly Grade[]>([]);
  const [decisions] = useState(() =>
    decisionsIn(match, seatsIn(subject)).filter(
      (position) => (round ?? match.view(null, position).round) === match.view(null, position).round,
    ),
  );

  useEffect(() => {
    const leaving = new AbortController();
    async function work(): Promise<void> {
      if (!known && round === undefined) noteReview(match, seat);
      const review = known
        ? reviewThread.review(match, decisions, leaving.signal)
        : reviewOf(match, decisions, leaving.signal);
      for await (const grade of review) setGrades((done) => [...done, grade]);
    }
    work().catch(fail);
    return () => leaving.abort();
  }, [match, seat, known, round, decisions, fail]);
  return { grades, total: decisions.length };
}
