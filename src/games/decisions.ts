import type { Game, Move, Seat, View } from '../core/game/game.ts';
import type { Match } from '../core/match/match.ts';
import { times } from '../core/util/lists.ts';
import { strategyOf } from './catalogue.ts';

/** Whether the legal moves differ in their effect. In a game of pure luck they never do. */
export function isDecision(game: Game, view: View, legal: readonly Move[]): boolean {
  const { adviser } = strategyOf(game);
  return legal.length > 1 && new Set(legal.map((move) => adviser?.effect(view, move))).size > 1;
}

export const isDecisionAt = (match: Match, position: number): boolean =>
  isDecision(match.game, match.view(match.seatToMove(position), position), match.legal(position));

/** The positions in which one of the `seats` had a real choice. */
export function decisionsOf(match: Match, seats: readonly Seat[], from = 0): number[] {
  return times(match.position - from, (offset) => from + offset).filter(
    (position) => seats.includes(match.steps[position].seat) && isDecisionAt(match, position),
  );
}
