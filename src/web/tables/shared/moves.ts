import type { Move } from '../../../core/game/game.ts';
import type { HandMove } from '../../../core/game/rounds.ts';
import type { Choice } from '../../../games/shared/picking.ts';
import type { Action, TableProps } from '../drawing.ts';
import { m } from './messages.en.ts';

/** Every move on offer, once each: a knock is in every slot. */
export const movesIn = <M extends Move>({ slots }: Choice<M>): M[] => [...new Set(slots.flat())];

/** The moves that lay the tile which is lifted. */
export const liftedMoves = <M extends HandMove>({ slots, slot }: Choice<M>): M[] =>
  slots[slot ?? -1]?.filter((move) => move.tile) ?? [];

/** A button for a knock or a draw, if one is on offer. */
export function knockOrDraw<M extends HandMove>({
  choice,
  names,
}: Pick<TableProps<never, M>, 'choice' | 'names'>): Action<M>[] {
  return movesIn(choice).flatMap((move) =>
    move.kind === 'knock' || move.kind === 'draw'
      ? [{ move, label: names.t(m[move.kind]), detail: names.t(m.nothingFits) }]
      : [],
  );
}
