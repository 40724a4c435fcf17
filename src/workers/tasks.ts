// What a worker thread runs. The pool calls each export by its name.
import type { Analysis } from '../bots/analysis/analyse.ts';
import type { MoveGrade } from '../bots/analysis/grade-move.ts';
import type { Aim, Topic } from '../bots/analysis/puzzle.ts';
import type { Adviser } from '../bots/strategy.ts';
import { gameNamed, strategyOf } from '../catalogue.ts';
import type { Game, Move } from '../games/game.ts';
import type { Options } from '../games/options.ts';
import { Match } from '../match/match.ts';
import { fillSeats } from '../match/seats.ts';
import type { MatchRecord } from '../records/record.ts';
import { ownRecordOf } from '../records/record.ts';
import { ideaBehind, pairIn, type Situation, themeNamed } from '../themes/index.ts';
import type { Theme } from '../themes/theme.ts';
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

function topicOf(game: Game, theme: Theme): Topic {
  // Only first rounds are played, so every move so far is this round's.
  const situationIn = (match: Match): Situation => ({
    game,
    view: match.view(match.seatToMove()),
    history: match.steps,
  });
  return {
    teaches(match, best, other) {
      const situation = situationIn(match);
      return Boolean(theme.fact(pairIn(situation, best, other))) && ideaBehind(situation, best, other)?.theme === theme;
    },
    tempts: (match, best, other) => ideaBehind(situationIn(match), other, best) !== null,
  };
}

export function huntPuzzle(
  task: Aim & { readonly game: string; readonly options: Options; readonly seed: string; readonly theme?: string },
): { readonly record: MatchRecord; readonly analysis: Analysis; readonly rating: number } | null {
  const { options, seed, rating, above, theme } = task;
  const [game, seats] = [gameNamed(task.game), fillSeats([], options.players)];
  const topic = theme === undefined ? undefined : topicOf(game, themeNamed(game, theme));
  const deal = (attempt: number): Match => new Match({ game, options, seats, seed: `${seed}/${attempt}` });
  const found = adviserOf(game.id).findPuzzle(deal, { rating, above, topic });
  return found && { record: ownRecordOf(found.match), analysis: found.analysis, rating: found.rating };
}
