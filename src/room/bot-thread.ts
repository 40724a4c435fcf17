import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Analysis } from '../bots/analysis/analyse.ts';
import type { Judgement } from '../bots/analysis/judge.ts';
import type { Game, Move } from '../games/game.ts';
import { parseMove } from '../games/notation.ts';
import type { Match, Step } from '../match/match.ts';
import { readRecord } from '../records/read-record.ts';
import { ownRecordOf } from '../records/record.ts';
import type { Answer, Task, TaskName } from './bot-tasks.ts';

/** The build puts `bot-worker.js` beside the program, just as `bot-worker.ts` is beside this file. */
const WORKER = new URL(`./bot-worker${extname(import.meta.url)}`, import.meta.url);

/** Searches on a worker thread, so that keys never wait for it. The thread starts when it is first needed. */
export class BotThread {
  private worker: Worker | undefined;
  private readonly waiting: { resolve(answer: unknown): void; reject(error: unknown): void }[] = [];
  /** How far the worker's copy of the match goes. */
  private sent: { readonly match: Match; readonly count: number; readonly last?: Step } | undefined;

  /** What `hard` would play now. */
  async move(match: Match): Promise<Move> {
    return ownMove(match.game, await this.ask(match, 'move'));
  }

  async analyse(match: Match, position?: number): Promise<Analysis> {
    return withOwnMoves(match.game, await this.ask(match, 'analyse', position));
  }

  /** The puzzle of a new match's game, options and seed: the last position of the match that comes back. */
  async puzzle(pattern: Match): Promise<{ readonly match: Match; readonly analysis: Analysis }> {
    const { record, analysis } = await this.ask(pattern, 'puzzle');
    return { match: readRecord(record), analysis: withOwnMoves(pattern.game, analysis) };
  }

  async judge(match: Match, position: number): Promise<Judgement> {
    const answer = await this.ask(match, 'judge', position);
    return { ...answer, analysis: withOwnMoves(match.game, answer.analysis) };
  }

  /** Whatever was asked and is not yet answered never will be. */
  stop(): void {
    this.worker?.removeAllListeners('message').terminate();
    [this.worker, this.sent, this.waiting.length] = [undefined, undefined, 0];
  }

  private ask<N extends TaskName>(match: Match, name: N, position = match.position): Promise<Answer<N>> {
    const { sent } = this;
    const follows = sent?.match === match && match.steps[sent.count - 1] === sent.last;
    const moves = follows ? match.steps.slice(sent.count).map(({ move }) => match.game.writeMove(move)) : [];
    this.sent = { match, count: match.position, last: match.steps.at(-1) };
    this.worker ??= this.start();
    this.worker.ref();
    this.worker.postMessage({ record: follows ? undefined : ownRecordOf(match), moves, position, name } satisfies Task);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private start(): Worker {
    const worker = new Worker(WORKER, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    worker.on('message', (answer: unknown) => {
      this.waiting.shift()?.resolve(answer);
      if (this.waiting.length === 0) worker.unref();
    });
    return worker.on('error', (error) => {
      for (const { reject } of this.waiting) reject(error);
      this.stop();
    });
  }
}

/** Tiles compare by identity, and those that come from another thread are copies. */
function ownMove(game: Game, copy: Move): Move {
  const move = parseMove(game, game.writeMove(copy));
  if (!move) throw new TypeError(`the search answered ${game.writeMove(copy)}`);
  return move;
}

const withOwnMoves = (game: Game, analysis: Analysis): Analysis =>
  analysis.map((prospect) => ({ ...prospect, move: ownMove(game, prospect.move) }));
