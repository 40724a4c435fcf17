// What a worker thread runs. The pool calls each export by its name.
import type { Analysis } from '../bots/analysis/analyse.ts';
import type { MoveGrade } from '../bots/analysis/grade-move.ts';
import type { Adviser } from '../bots/strategy.ts';
import { gameNamed, strategyOf } from '../catalogue.ts';
import type { Move } from '../games/game.ts';
import type { Options } from '../games/options.ts';
import { Match } from '../match/match.ts';
import { fillSeats } from '../match/seats.ts';
import type { MatchRecord } from '../records/record.ts';
import { ownRecordOf } from '../records/record.ts';
import { ideaBehind, pairIn, themeNamed } from '../themes/index.ts';
import type { PortableTurn } from './portable-turn.ts';
import { turnFrom, withRealTiles } from './portable-turn.ts';

function adviserOf(id: string): Adviser {
  const { adviser } = strategyOf(gameNamed(id));
  if (!adviser) throw new TypeError(`${id} has no choices to search`);
  return adviser;
}

export const hardMove = (turn: PortableTurn): Move =>
  strategyOf(gameNamed(turn.game)).choose('hard', turnFrom(withRealTiles(turn)));

export const analyseTurn = (turn: PortableTurn): Analysis =>
  adviserOf(turn.game).analyse(turnFrom(withRealTiles(turn)));

export function gradeTurn(task: { readonly turn: PortableTurn; readonly played: Move }): MoveGrade {
  const { turn, played } = withRealTiles(task);
  return adviserOf(turn.game).gradeMove(turnFrom(turn), played);
}

export function huntPuzzle(task: {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  readonly rating: number;
  readonly theme?: string;
}): { readonly record: MatchRecord; readonly analysis: Analysis; readonly rating: number } | null {
  const { options, seed, rating, theme } = task;
  const [game, seats] = [gameNamed(task.game), fillSeats([], options.players)];
  const wanted = theme === undefined ? undefined : themeNamed(game, theme);
  function teaches(match: Match, best: Move, other: Move): boolean {
    // Only first rounds are played, so every move so far is this round's.
    const situation = { game, view: match.view(match.seatToMove()), history: match.steps };
    return (
      Boolean(wanted?.fact(pairIn(situation, best, other))) && ideaBehind(situation, best, other)?.theme === wanted
    );
  }
  const deal = (attempt: number): Match => new Match({ game, options, seats, seed: `${seed}/${attempt}` });
  const found = adviserOf(game.id).findPuzzle(deal, { rating, teaches: wanted && teaches });
  return found && { record: ownRecordOf(found.match), analysis: found.analysis, rating: found.rating };
}
