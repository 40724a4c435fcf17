import { clamp, times } from '../../core/util/lists.ts';
import type { Batch, Plan } from './batch.ts';
import { seatingsOf } from './seatings.ts';
import { ThreadJob } from './thread-job.ts';

const BATCH_MS = 40;
const LARGEST_BATCH = 500;
/** Enough to keep a thread busy while an earlier batch is awaited, and few enough to keep memory flat. */
const BATCHES_AHEAD = 4;

/** Plays the games and yields them in order, in batches of whole deals whose size changes nothing but the speed. */
export async function* runArena(plan: Plan, games: number, jobCount: number): AsyncGenerator<Batch> {
  const gamesADeal = seatingsOf(plan.entrants, plan.duplicate).length;
  const jobs = times(Math.min(jobCount, Math.ceil(games / gamesADeal)), () => new ThreadJob(plan));
  const pending: Promise<Batch>[] = [];
  let [handedOut, orders, size] = [0, 0, 1];

  try {
    for (;;) {
      while (handedOut < games && pending.length < jobs.length * BATCHES_AHEAD) {
        const count = Math.min(size * gamesADeal, games - handedOut);
        const batch = jobs[orders++ % jobs.length].play(handedOut, count);
        // A failure is thrown when its turn comes.
        batch.catch(() => {});
        pending.push(batch);
        handedOut += count;
      }
      const batch = await pending.shift();
      if (!batch) return;
      yield batch;
      if (batch.failure) return;
      size = clamp(
        Math.round((batch.totals.deals * BATCH_MS) / batch.milliseconds),
        1,
        Math.min(size * 2, LARGEST_BATCH),
      );
    }
  } finally {
    await Promise.all(jobs.map((job) => job.stop()));
  }
}
