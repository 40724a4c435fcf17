import type { HandMove, RoundView } from '../../../core/game/rounds.ts';
import type { Domino } from '../../../core/tiles/domino.ts';
import { highestFirst } from '../../../games/shared/hands.ts';
import type { HandTile, TableProps } from '../drawing.ts';
import { dominoFace } from './faces.ts';

/** What to write on a tile of the hand, given the moves that lay it. */
export type Mark<M> = (moves: readonly M[]) => string | undefined;

/**
 * The viewer's hand, with a slot for each tile. `tiles` are in the order of the slots, which by default is that of
 * `slotsByTile`. A tile's id is its name, so its piece on the table must have that id too.
 */
export function handInSlots<M extends HandMove>(
  { view, choice, marks }: TableProps<RoundView, M>,
  mark?: Mark<M>,
  tiles: readonly Domino[] = highestFirst(view.hand),
): HandTile[] {
  return tiles.map((tile, slot) => ({
    id: tile.name,
    face: dominoFace(tile),
    slot,
    mark: marks ? mark?.(choice.slots[slot]?.filter((move) => move.tile) ?? []) : undefined,
  }));
}

export const pointsMark = (points: number): string | undefined => (points > 0 ? `+${points}` : undefined);

/** Marks a tile with the most that it can score. */
export const markBest =
  <M>(points: (move: M) => number): Mark<M> =>
  (moves) =>
    pointsMark(Math.max(0, ...moves.map(points)));
