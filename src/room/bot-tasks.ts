import { nothingToJudge } from '../bots/review.ts';
import type { Judgement } from '../bots/strategy.ts';
import { strategyOf } from '../catalogue.ts';
import type { Match } from '../match/match.ts';
import type { MatchRecord } from '../records/record.ts';

/** Moves cross between threads as text, since tiles compare by identity. */
export interface Answer {
  readonly move: string | null;
  readonly reason: string;
  readonly points: number;
  readonly verdict: Judgement['verdict'];
  readonly missed: string | null;
}

export interface Task {
  /** Sent when the worker's copy of the match is not a beginning of this one. */
  readonly record?: MatchRecord;
  /** Those made since the last task. */
  readonly moves: readonly string[];
  readonly position: number;
  /** `hint` is also `hard`'s move. `judge` is of the move that was made in that position. */
  readonly ask: 'hint' | 'judge';
}

export function answer(match: Match, { ask, position }: Task): Answer {
  const { game } = match;
  const { adviser } = strategyOf(game);
  if (!adviser) throw new TypeError(nothingToJudge(game));
  const turn = match.turn(position);
  const { better, ...rest }: Judgement =
    ask === 'judge'
      ? adviser.judge(turn, match.steps[position].move)
      : { verdict: 'best', missed: null, better: { ...adviser.hint(turn), points: 0 } };
  return { ...rest, reason: '', points: 0, ...better, move: better && game.writeMove(better.move) };
}
