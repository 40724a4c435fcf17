import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { range, times } from '../../src/core/util/lists.ts';

/**
 * Makes a job that shares a list of deals out among threads, which run this same bundle. `play` does one thread's share,
 * and is known there by its `name`.
 */
export function sharedOut<Plan, Result>(
  name: string,
  play: (plan: Plan, deals: readonly number[]) => Promise<Result[]>,
): (plan: Plan, deals: number) => Promise<Result[]> {
  if (!isMainThread && workerData.name === name)
    setImmediate(async () => parentPort?.postMessage(await play(workerData.plan, workerData.deals)));

  return async (plan, count) => {
    const threads = availableParallelism();
    const inThread = (thread: number): Promise<Result[]> =>
      new Promise((resolve, reject) => {
        const deals = range(count).filter((deal) => deal % threads === thread);
        new Worker(new URL(import.meta.url), { workerData: { name, plan, deals } })
          .once('message', resolve)
          .once('error', reject);
      });
    return (await Promise.all(times(threads, inThread))).flat();
  };
}
