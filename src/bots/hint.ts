import type { Game } from '../games/game.ts';
import type { HandMove } from '../games/rounds.ts';
import type { Turn } from '../match/turn.ts';
import { builtInBot } from './levels.ts';
import type { HandTurn } from './search/evidence.ts';
import { tacticsFor } from './tactics/index.ts';

export interface Hint {
  readonly move: unknown;
  /** What the move does, beginning with a verb. */
  readonly reason: string;
}

export const nothingToJudge = ({ name }: Game): string => `${name} is pure luck, so there is nothing to judge.`;

export const explained = (game: Game, { move, reason }: Hint): string => `${game.writeMove(move)}. That ${reason}.`;

/** What `hard` would play from this seat, and why. Null in a game of pure luck. */
export async function hintFor(game: Game, turn: Turn): Promise<Hint | null> {
  const tactics = tacticsFor(game);
  if (!tactics) return null;
  const move = await builtInBot(game, 'hard')(turn);
  return { move, reason: tactics.reason((turn as HandTurn).view, move as HandMove) };
}
