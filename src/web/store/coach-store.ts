import type { CoachStore } from '../../coach/coach-parts.ts';
import { keptReviewShape } from '../../coach/review/kept-reviews.ts';
import type { Match } from '../../core/match/match.ts';
import { matchIn } from '../../records/copies.ts';
import { database, write } from './database.ts';
import { openKept } from './kept.ts';

export interface PageCoachStore extends CoachStore {
  /** By key. Whoever saves a match while this is open puts its text here too. */
  readonly records: Map<string, string>;
}

/** The coach cannot wait for the disk, so what it may ask for is read beforehand: every record, or the daily deals' alone. */
export async function openCoachStore(wanted: 'all' | 'daily'): Promise<PageCoachStore> {
  const stored = await database();
  const range = wanted === 'daily' ? IDBKeyRange.bound('daily-', 'daily.') : undefined;
  const { store } = stored.transaction('records');
  const [keys, texts, kept, puzzles, daily] = await Promise.all([
    store.getAllKeys(range),
    store.getAll(range),
    wanted === 'all' ? stored.getAll('reviews') : [],
    openKept('puzzles'),
    openKept('daily'),
  ]);
  const records = new Map(keys.map((key, index) => [key, texts[index]]));
  const shape = keptReviewShape();
  const reviews = new Map(kept.flatMap((each) => shape.safeParse(each).data ?? []).map((each) => [each.key, each]));
  const withId = (key: string): Match | null => matchIn(records.get(key) ?? '') ?? null;
  return {
    ...{ records, puzzles, daily, withId },
    reviews: () => reviews,
    addReview(review) {
      reviews.set(review.key, review);
      // A review that is not stored is only made again.
      write((writing) => writing.objectStore('reviews').put(review, review.key)).catch(() => {});
    },
    load: ({ path }) => withId(path),
    ids: () => [...records.keys()],
  };
}
