import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import type Tinypool from 'tinypool';
import { type Searcher, searcherOn, type Tasks } from '../coach/searcher/searcher.ts';
import { revived } from '../core/tiles/parse-tile.ts';
import { clamp } from '../core/util/lists.ts';

/** The build puts `tasks.js` beside the program, just as `tasks.ts` is beside this file. */
const TASKS = new URL(`./tasks${extname(import.meta.url)}`, import.meta.url).href;

let pool: Promise<Tinypool> | undefined;

async function startPool(): Promise<Tinypool> {
  const { default: Pool } = await import('tinypool');
  return new Pool({
    filename: TASKS,
    minThreads: 0,
    // Reviews take one thread at most, so with two a bot never waits behind them.
    maxThreads: clamp(availableParallelism() - 1, 2, 4),
    idleTimeout: 120_000,
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    // A thread that dies with no task has cost nothing.
  }).on('error', () => {});
}

const watched = new WeakSet<object>();

/**
 * Fails the tasks that would never be answered. The pool does not notice a thread that ends without throwing, and when its
 * last thread has gone, it starts no other for the tasks that wait.
 */
function watchThreads(threads: Tinypool): void {
  for (const thread of threads.threads.filter((each) => !watched.has(each))) {
    watched.add(thread);
    thread.once('exit', () => {
      if (threads.threads.includes(thread)) thread.emit('error', new Error('a thread ended'));
      if (threads.threads.length === 0) threads.cancelPendingTasks();
    });
  }
}

/** Runs a search on one of the threads that the whole program shares, so that keys never wait for it. If that fails, it tries once more. */
async function inWorker<N extends keyof Tasks>(name: N, task: Parameters<Tasks[N]>[0]): Promise<ReturnType<Tasks[N]>> {
  pool ??= startPool();
  const asked = pool;
  try {
    const threads = await asked;
    const run = (): Promise<ReturnType<Tasks[N]>> => {
      const answer = threads.run(task, { name });
      watchThreads(threads);
      return answer;
    };
    return revived(await run().catch((error: unknown) => (asked === pool ? run() : Promise.reject(error))));
  } catch (error) {
    return asked === pool ? Promise.reject(error) : new Promise(() => {});
  }
}

/** For the end of the program. Whatever was asked and is not yet answered never will be. */
export async function stopWorkers(): Promise<void> {
  const stopping = pool;
  pool = undefined;
  (await stopping)?.cancelPendingTasks();
  await (await stopping)?.destroy();
}

export const pooledSearcher: Searcher = searcherOn(inWorker);
