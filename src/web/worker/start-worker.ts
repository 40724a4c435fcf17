import './failures.ts';
import { type Remote, wrap } from 'comlink';
import { Failure } from '../../core/util/errors.ts';
import { m } from './messages.en.ts';
import type { Work } from './worker.ts';

/** The build names it, by its contents. */
declare const WORKER_FILE: string;

export interface Started {
  readonly work: Remote<Work>;
  /** Rejects if the worker cannot be fetched, or ends in a fault. Nothing that was asked of it is answered then. */
  readonly failed: Promise<never>;
  stop(): void;
}

export function startWorker(): Started {
  const worker = new Worker(WORKER_FILE);
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Failure(m.notStarted))),
  );
  failed.catch(() => worker.terminate());
  return { work: wrap<Work>(worker), failed, stop: () => worker.terminate() };
}

let shared: Started | null = null;

/** Asks the worker that all screens but a match's share. It is fetched for the first task, and again after a fault. */
export function inWorker<T>(ask: (work: Remote<Work>) => Promise<T>): Promise<T> {
  if (!shared) {
    shared = startWorker();
    shared.failed.catch(() => {
      shared = null;
    });
  }
  return Promise.race([ask(shared.work), shared.failed]);
}
