import type { Move } from '../../core/game/game.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import type { Domino } from '../../core/tiles/domino.ts';

const WHEN_STUCK: readonly string[] = ['draw', 'knock', 'pass'];

/** The draw, knock or pass that is this seat's only move, if it is stuck. */
export function forcedMove(seen: Perspective, position: number): Move | null {
  const legal = seen.legal(position);
  return legal.length === 1 && WHEN_STUCK.includes(legal[0].kind) ? legal[0] : null;
}

/** A draw can end a round, and then says nothing of the next one's first turn. */
export function hasJustDrawn(seen: Perspective, position: number): boolean {
  const last = seen.steps[position - 1];
  return last?.seat === seen.seat && last.move.kind === 'draw' && seen.ending(position) === null;
}

/** Only a stuck player draws, so a tile that can be played after a draw is the one that was drawn. */
export function drawnTileThatFits(seen: Perspective, position: number): Domino | null {
  if (!hasJustDrawn(seen, position)) return null;
  return seen.legal(position).flatMap((move) => (move as HandMove).tile ?? [])[0] ?? null;
}
