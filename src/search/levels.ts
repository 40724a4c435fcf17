import type { Game } from '../core/game/game.ts';
import type { HandMove, RoundView } from '../core/game/rounds.ts';
import type { Level } from '../core/match/seats.ts';
import { analyse } from './analysis/analyse.ts';
import { ratePuzzle } from './analysis/difficulty.ts';
import { gradeMove } from './analysis/grade-move.ts';
import { findPuzzle } from './analysis/puzzle.ts';
import { pickAny, pickBest } from './pick.ts';
import { redealFaceDown, redealRounds } from './redeal.ts';
import type { HandTurn } from './sampling/evidence.ts';
import { Search } from './sampling/search.ts';
import type { Strategy } from './strategy.ts';
import type { Tactics } from './tactics.ts';

function choose(level: Level, turn: HandTurn, tactics: Tactics): HandMove {
  const { view, legal, rng } = turn;
  if (level === 'random' || legal.length === 1) return pickAny(legal, rng);
  if (level === 'easy') return pickBest(legal, (move) => tactics.gain(view.table, move, view.hand), rng);
  if (level === 'medium') return pickBest(legal, tactics.heuristic(view.table, view.hand), rng);
  return new Search(turn, tactics).bestMove();
}

/** The four levels, hints and reviews, for a game that has tactics. */
export function skilled(tactics: Tactics): Strategy<RoundView, HandMove> {
  return {
    choose: (level, turn) => choose(level, turn, tactics),
    adviser: {
      effect: ({ table }, move) => tactics.effect(table, move),
      swing: tactics.swing,
      analyse: (turn) => analyse(turn, tactics),
      gradeMove: (turn, played) => gradeMove(turn, played, tactics),
      findPuzzle: (deal, wish) => findPuzzle(deal, tactics, wish),
      ratePuzzle: (turn, answer) => ratePuzzle(turn, tactics, answer),
    },
    redeal: (match, seat, rng) => redealRounds(match, seat, tactics, rng),
  };
}

/** In a game of pure luck every level plays alike. */
export const LUCKY: Strategy = {
  choose: (_level, { legal, rng }) => pickAny(legal, rng),
  adviser: null,
  redeal: redealFaceDown,
};

/** Whether a level takes long enough over a move to be worth a thread, or a clock. */
export const searches = (game: Game, level: string): boolean => level === 'hard' && !game.pureLuck;
