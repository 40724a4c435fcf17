// The tasks that a worker thread runs. The pool calls each export by its name.

import type { Game, Move } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import { Match } from '../../core/match/match.ts';
import { fillSeats } from '../../core/match/seats.ts';
import { revived } from '../../core/tiles/parse-tile.ts';
import { gameNamed } from '../../games/catalogue.ts';
import type { Theme } from '../../games/shared/theme.ts';
import { strategyOf } from '../../games/strategies.ts';
import { ideaBehind, pairIn, type Situation, themeNamed } from '../../games/themes.ts';
import type { MatchRecord } from '../../records/record.ts';
import { ownRecordOf } from '../../records/record.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';
import type { MoveGrade } from '../../search/analysis/grade-move.ts';
import type { Aim, Topic } from '../../search/analysis/puzzle.ts';
import type { Adviser } from '../../search/strategy.ts';
import type { PortableTurn } from './portable-turn.ts';
import { turnFrom } from './portable-turn.ts';

function adviserOf(id: string): Adviser {
  const { adviser } = strategyOf(gameNamed(id));
  if (!adviser) throw new TypeError(`${id} has no choices to search`);
  return adviser;
}

export const hardMove = (turn: PortableTurn): Move =>
  strategyOf(gameNamed(turn.game)).choose('hard', turnFrom(revived(turn)));

export const analyseTurn = (turn: PortableTurn): Analysis => adviserOf(turn.game).analyse(turnFrom(revived(turn)));

export function gradeTurn(task: { readonly turn: PortableTurn; readonly played: Move }): MoveGrade {
  const { turn, played } = revived(task);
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
