import type { Analysis } from '../bots/analysis/analyse.ts';
import type { Judgement } from '../bots/analysis/judge.ts';
import { nothingToJudge } from '../bots/review.ts';
import type { Adviser } from '../bots/strategy.ts';
import { strategyOf } from '../catalogue.ts';
import type { Move } from '../games/game.ts';
import { Match } from '../match/match.ts';
import type { MatchRecord } from '../records/record.ts';
import { ownRecordOf } from '../records/record.ts';
import { Failure } from '../util/errors.ts';

function adviserIn({ game }: Match): Adviser {
  const { adviser } = strategyOf(game);
  if (!adviser) throw new TypeError(nothingToJudge(game));
  return adviser;
}

/** What the worker thread can be asked about a position of a match. */
export const TASKS = {
  move: (match: Match, position: number): Move => strategyOf(match.game).choose('hard', match.turn(position)),
  analyse: (match: Match, position: number): Analysis => adviserIn(match).analyse(match.turn(position)),
  judge: (match: Match, position: number): Judgement =>
    adviserIn(match).judge(match.turn(position), match.steps[position].move),

  /** The match gives only the game, the table and the seed. */
  puzzle(pattern: Match): { readonly record: MatchRecord; readonly analysis: Analysis } {
    const { game, options, seats, seed } = pattern;
    const deal = (attempt: number): Match => new Match({ game, options, seats, seed: `${seed}/${attempt}` });
    const { match, analysis } = adviserIn(pattern).findPuzzle(deal) ?? {};
    if (!match || !analysis) throw new Failure('no');
    return { record: ownRecordOf(match), analysis };
  },
};

export type TaskName = keyof typeof TASKS;
export type Answer<N extends TaskName> = ReturnType<(typeof TASKS)[N]>;

export interface Task {
  /** Sent when the worker's copy of the match is not a beginning of this one. */
  readonly record?: MatchRecord;
  /** Those made since the last task. */
  readonly moves: readonly string[];
  readonly position: number;
  readonly name: TaskName;
}
