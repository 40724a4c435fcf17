import { type RunTask, type Searcher, searcherOn } from '../../coach/searcher/searcher.ts';
import { revived } from '../../core/tiles/parse-tile.ts';
import { Failure } from '../../core/util/errors.ts';
import { m } from '../look-back/messages.en.ts';
import type { Job } from './worker.ts';

let worker: Worker | null = null;
/** Oldest first, as the worker answers them. */
const awaited: { resolve(answer: never): void; reject(error: Failure): void }[] = [];

function startWorker(): Worker {
  const started = new Worker('worker.js');
  started.addEventListener('message', ({ data }) => awaited.shift()?.resolve(revived(data) as never));
  started.addEventListener('error', () => {
    started.terminate();
    worker = null;
    for (const { reject } of awaited.splice(0)) reject(new Failure(m.searchFailed));
  });
  return started;
}

const inWorker: RunTask = (name, task) =>
  new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.postMessage({ name, task } satisfies Job);
    awaited.push({ resolve, reject });
  });

/** Searches on this device, at no cost to the server. The worker is fetched for the first task. */
export const workerSearcher: Searcher = searcherOn(inWorker);
