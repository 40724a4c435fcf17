import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Grade } from '../bots/review.ts';
import { gradeOf } from '../bots/review.ts';
import type { Hint } from '../bots/strategy.ts';
import type { Game, Move } from '../games/game.ts';
import { parseMove } from '../games/notation.ts';
import type { Match, Step } from '../match/match.ts';
import { ownRecordOf } from '../records/record.ts';
import type { Answer, Task } from './bot-tasks.ts';

/** The build puts `bot-worker.js` beside the program, just as `bot-worker.ts` is beside this file. */
const WORKER = new URL(`./bot-worker${extname(import.meta.url)}`, import.meta.url);

/** Searches on a worker thread, so that keys never wait for it. The thread starts when it is first needed. */
export class BotThread {
  private worker: Worker | undefined;
  private readonly waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];
  private lastJudged: Promise<unknown> = Promise.resolve();
  /** How far the worker's copy of the match goes. */
  private sent: { readonly match: Match; readonly count: number; readonly last?: Step } | undefined;

  /** What `hard` would play now, and why. */
  async hint(match: Match): Promise<Hint> {
    const { move, reason } = await this.ask(match, 'hint', match.position);
    return { move: moveIn(match.game, move), reason };
  }

  /** Grades each decision by what its seat could know at the time. Reviews take turns, and one that is called off costs no more. */
  async *review(match: Match, decisions: readonly number[], signal?: AbortSignal): AsyncGenerator<Grade> {
    for (const position of decisions) {
      const asked = this.lastJudged.then(() => (signal?.aborted ? null : this.ask(match, 'judge', position)));
      this.lastJudged = asked.catch(() => {});
      const answer = await asked;
      if (!answer || signal?.aborted) return;
      const { move, reason, points, ...rest } = answer;
      yield gradeOf(match, position, {
        ...rest,
        better: move === null ? null : { move: moveIn(match.game, move), reason, points },
      });
    }
  }

  /** Whatever was asked and is not yet answered never will be. */
  stop(): void {
    this.worker?.removeAllListeners('message').terminate();
    [this.worker, this.sent, this.waiting.length] = [undefined, undefined, 0];
  }

  private ask(match: Match, ask: Task['ask'], position: number): Promise<Answer> {
    const { sent } = this;
    const follows = sent?.match === match && match.steps[sent.count - 1] === sent.last;
    const moves = follows ? match.steps.slice(sent.count).map(({ move }) => match.game.writeMove(move)) : [];
    this.sent = { match, count: match.position, last: match.steps.at(-1) };
    this.worker ??= this.start();
    this.worker.ref();
    this.worker.postMessage({ record: follows ? undefined : ownRecordOf(match), moves, position, ask } satisfies Task);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private start(): Worker {
    const worker = new Worker(WORKER, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    worker.on('message', (answer: Answer) => {
      this.waiting.shift()?.resolve(answer);
      if (this.waiting.length === 0) worker.unref();
    });
    return worker.on('error', (error) => {
      for (const { reject } of this.waiting) reject(error);
      this.stop();
    });
  }
}

function moveIn(game: Game, text: string | null): Move {
  const move = parseMove(game, text ?? '');
  if (!move) throw new TypeError(`the search answered ${text}`);
  return move;
}

/** However many screens show a review, they share one thread. */
export const reviewThread = new BotThread();
