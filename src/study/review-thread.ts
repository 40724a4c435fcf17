import type { Judgement } from '../bots/analysis/judge.ts';
import type { Grade } from '../bots/review.ts';
import { gradeOf } from '../bots/review.ts';
import type { Match, Step } from '../match/match.ts';
import { BotThread } from '../room/bot-thread.ts';

/** A thread on which reviews take turns, and no move is judged twice. */
class ReviewThread extends BotThread {
  private lastJudged: Promise<unknown> = Promise.resolve();
  /** A step is shared by the copies of its match, and an undo makes a new one. */
  private readonly judged = new WeakMap<Step, Judgement>();

  /** Grades each decision by what its seat could know at the time. A review that is called off costs no more. */
  async *review(match: Match, decisions: readonly number[], signal?: AbortSignal): AsyncGenerator<Grade> {
    for (const position of decisions) {
      const asked = this.lastJudged.then(() => (signal?.aborted ? null : this.judge(match, position)));
      this.lastJudged = asked.catch(() => {});
      const judgement = await asked;
      if (!judgement || signal?.aborted) return;
      yield gradeOf(match, position, judgement);
    }
  }

  override async judge(match: Match, position: number): Promise<Judgement> {
    const step = match.steps[position];
    const judgement = this.judged.get(step) ?? (await super.judge(match, position));
    this.judged.set(step, judgement);
    return judgement;
  }

  override stop(): void {
    super.stop();
    this.lastJudged = Promise.resolve();
  }
}

/** Reviews, analyses and puzzles share one thread, however many screens ask. */
export const reviewThread = new ReviewThread();
