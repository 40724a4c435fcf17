import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Message } from '../../core/language/message.ts';
import { causeOf, Failure } from '../../core/util/errors.ts';
// A worker sends only the code of a bot's fault, so this thread must know its words.
import '../outside-bots/messages.en.ts';
import { beforeExit } from '../outside-bots/process-group.ts';
import type { Batch, Plan } from './batch.ts';
import { type BotPids, endBots, newBotPids } from './bot-pids.ts';

export type Briefing = { readonly plan: Plan; readonly botPids: BotPids };
export type Order = { readonly first: number; readonly count: number } | 'stop';
export type Reply = { readonly batch: Batch } | { readonly failure: Message };

/** The build puts `worker.js` beside the program, just as `worker.ts` is beside this file. */
const WORKER = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);

/** Left alone, V8 keeps enlarging its space for new objects over a long run, though none outlives a game. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

/** A `Job` in a worker thread. */
export class ThreadJob {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  private readonly waiting: { resolve(batch: Batch): void; reject(failure: Failure): void }[] = [];
  private readonly release: () => void;

  constructor(plan: Plan) {
    const botPids = newBotPids(plan.entrants.length);
    this.release = beforeExit(() => endBots(botPids));
    this.worker = new Worker(WORKER, { workerData: { plan, botPids } satisfies Briefing, resourceLimits: LIMITS });
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    this.worker.on('error', (error) => this.fail(causeOf(error)));
    this.worker.on('message', (report: Reply) => {
      if ('batch' in report) this.waiting.shift()?.resolve(report.batch);
      else this.fail(report.failure);
    });
  }

  play(first: number, count: number): Promise<Batch> {
    this.worker.postMessage({ first, count } satisfies Order);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async stop(): Promise<void> {
    this.worker.postMessage('stop' satisfies Order);
    // A worker that ends in good order has stopped its own bots.
    if ((await this.exited) === 0) this.release();
  }

  private fail(reason: Message): void {
    for (const { reject } of this.waiting.splice(0)) reject(new Failure(reason));
  }
}
