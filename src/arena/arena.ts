import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { clamp, times } from '../util/lists.ts';
import { type Batch, type Job, LocalJob, type Plan } from './batch.ts';
import { ThreadJob } from './thread-job.ts';

const BATCH_MS = 40;
const LARGEST_BATCH = 2000;
/** Enough to keep a thread busy while an earlier batch is awaited, and few enough to keep memory flat. */
const BATCHES_AHEAD = 4;

/** Plays the games and yields them in order, in batches whose size changes nothing but the speed. */
export async function* runArena(plan: Plan, games: number, jobCount: number): AsyncGenerator<Batch> {
  const threads = Math.min(jobCount, games);
  const jobs: Job[] = threads > 1 ? times(threads, () => new ThreadJob(plan)) : [new LocalJob(plan)];
  const ahead = threads > 1 ? threads * BATCHES_AHEAD : 1;
  const pending: Promise<Batch>[] = [];
  let [handedOut, orders, size] = [0, 0, 1];

  try {
    for (;;) {
      while (handedOut < games && pending.length < ahead) {
        const count = Math.min(size, games - handedOut);
        const batch = jobs[orders++ % jobs.length].play(handedOut, count);
        // A failure is thrown when its turn comes.
        batch.catch(() => {});
        pending.push(batch);
        handedOut += count;
      }
      const batch = await pending.shift();
      if (!batch) return;
      yield batch;
      size = clamp(
        Math.round((batch.totals.games * BATCH_MS) / batch.milliseconds),
        1,
        Math.min(size * 2, LARGEST_BATCH),
      );
      await letSignalsIn();
    }
  } finally {
    await Promise.all(jobs.map((job) => job.stop()));
  }
}
