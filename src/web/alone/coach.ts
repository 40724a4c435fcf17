import type { CoachParts } from '../../coach/coach-parts.ts';
import type { SavedMatch } from '../../coach/summary.ts';
import { openCoachStore } from '../store/coach-store.ts';
import { savedMatches } from '../store/matches.ts';
import { workerSearcher } from '../worker/worker-searcher.ts';

/** The coach on this device, and the matches that it can learn from. */
export interface OwnCoach {
  readonly coach: CoachParts;
  readonly saved: readonly SavedMatch[];
}

export async function openCoach(): Promise<OwnCoach> {
  const [store, saved] = await Promise.all([openCoachStore('all'), savedMatches()]);
  return { coach: { store, searcher: workerSearcher }, saved };
}
