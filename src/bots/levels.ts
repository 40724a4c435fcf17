import type { Game } from '../games/game.ts';
import type { Level } from '../match/seats.ts';
import type { Turn } from '../match/turn.ts';
import { pickAny, pickBest } from './pick.ts';
import type { HandTurn } from './search/evidence.ts';
import { Search } from './search/search.ts';
import { tacticsFor } from './tactics/index.ts';
import type { Tactics } from './tactics/tactics.ts';

/** Answers with one of the turn's legal moves, or with a promise of one if it needs time. */
export type Bot = (turn: Turn) => unknown;

const random: Bot = ({ legal, dice }) => pickAny(legal, dice);

const SKILLED: Readonly<Record<Exclude<Level, 'random'>, (turn: HandTurn, tactics: Tactics) => unknown>> = {
  easy: ({ view, legal, dice }, tactics) => pickBest(legal, (move) => tactics.gain(view.table, move), dice),
  medium: ({ view, legal, dice }, tactics) => pickBest(legal, tactics.judge(view.table, view.hand), dice),
  hard: (turn, tactics) => new Search(turn, tactics).bestMove(),
};

export function builtInBot(game: Game, level: Level): Bot {
  if (level === 'random') return random;
  const tactics = tacticsFor(game);
  if (!tactics) return random;
  const choose = SKILLED[level];
  return (turn) => (turn.legal.length === 1 ? turn.legal[0] : choose(turn as HandTurn, tactics));
}
