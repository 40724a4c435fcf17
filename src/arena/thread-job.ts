import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { adoptGroup, endGroup } from '../bots/outside/process-group.ts';
import { causeOf, Failure } from '../util/errors.ts';
import type { Batch, Job, Plan } from './batch.ts';

export type Order = { readonly first: number; readonly count: number } | 'stop';
export type Report = { readonly pids: readonly number[] } | { readonly batch: Batch } | { readonly failure: string };

/** The build puts `worker.js` beside the program, just as `worker.ts` is beside this file. */
const WORKER = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);

/** A `LocalJob` in a worker thread. */
export class ThreadJob implements Job {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private readonly waiting: { resolve(batch: Batch): void; reject(failure: Failure): void }[] = [];
  private pids: readonly number[] = [];

  constructor(plan: Plan) {
    this.worker = new Worker(WORKER, { workerData: plan });
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    this.worker.on('error', (error) => this.fail(causeOf(error)));
    this.worker.on('message', (report: Report) => {
      if ('batch' in report) this.waiting.shift()?.resolve(report.batch);
      else if ('failure' in report) this.fail(report.failure);
      else {
        // A thread gets no say when the program is interrupted, so its bots are ended from here.
        this.pids = report.pids;
        for (const pid of report.pids) adoptGroup(pid);
      }
    });
  }

  play(first: number, count: number): Promise<Batch> {
    this.worker.postMessage({ first, count } satisfies Order);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async stop(): Promise<void> {
    this.worker.postMessage('stop' satisfies Order);
    await this.exited;
    for (const pid of this.pids) endGroup(pid);
  }

  private fail(message: string): void {
    for (const { reject } of this.waiting.splice(0)) reject(new Failure(message));
  }
}
