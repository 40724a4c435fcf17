import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Controls } from '../../client/play/controls.ts';
import type { HandMove } from '../../core/game/rounds.ts';
import type { Language } from '../../core/language/message.ts';
import { Names } from '../../core/match/names.ts';
import type { Perspective } from '../../core/match/perspective.ts';
import { presenterFor } from '../../games/presenters.ts';
import type { Choice } from '../../games/shared/picking.ts';
import type { Placing } from '../board/Board.tsx';
import { useLanguage } from '../language.ts';
import type { Lifting } from './Hand.tsx';
import { inOrder, type Order } from './hand-order.ts';
import { m } from './messages.en.ts';
import { useDrag } from './use-drag.tsx';

interface Picking {
  /** What is shown as picked. */
  readonly choice: Choice;
  readonly placing: Placing;
  readonly lifting: Lifting;
  readonly ghost: ReactNode;
  /** For when a key is pressed: from then on, what Enter would play is shown. */
  showCursor(): void;
}

/** A finger needs no cursor, so no tile is lifted for it unless that is the only one to play. */
function choiceOnShow({ cursor: { choice, steered }, advice }: Controls, hasCursor: boolean): Choice {
  if (steered || advice) return choice;
  const playable = choice.slots.filter((moves) => moves.some((move) => (move as HandMove).tile));
  return { ...choice, slot: playable.length === 1 || (hasCursor && playable.length > 0) ? choice.slot : null };
}

export const namingMoves = (
  t: Language,
  seen: Perspective,
  position: number,
  marks: boolean,
): Pick<Placing, 'notationOf' | 'labelOf'> => ({
  notationOf: (move) => seen.game.writeMove(move),
  labelOf(move) {
    const effect = presenterFor(seen.game).label(seen.view(position), move, new Names(seen.seats, { t }));
    return t(m.place({ move: seen.game.writeMove(move), effect: marks ? effect : '' }));
  },
});

/** Picking a move by tapping or dragging. */
export function usePicking(controls: Controls, order: Order): Picking {
  const t = useLanguage();
  const { seen, shown, awaitsOwnMove } = controls.playback;
  const [hasCursor, setCursor] = useState(() => matchMedia('(pointer: fine)').matches);
  const { drag, ghost, grab } = useDrag((slot) => controls.lift(slot), awaitsOwnMove);

  // The tile stays lifted until the room has its move.
  const latest = useRef(controls.cursor.choice);
  if (!awaitsOwnMove) latest.current = choiceOnShow(controls, hasCursor);
  const choice = latest.current;
  const cursor = (hasCursor || controls.advice) && choice.move ? seen.game.writeMove(choice.move) : null;

  function lift(slot: number): void {
    flushSync(() => controls.lift(slot));
    // A screen reader is taken from the tile to where it can go.
    const place = document.querySelector<HTMLElement>('.place[aria-current="true"]');
    (place ?? document.querySelector<HTMLElement>('.place'))?.focus({ preventScroll: true });
  }

  return {
    ...{ choice, ghost },
    placing: {
      pointedAt: drag ? drag.over : cursor,
      ...namingMoves(t, seen, shown, controls.cursor.marks),
      play: (move) => controls.play(move),
    },
    lifting: { dragged: drag?.tile.id ?? null, arrange: (tiles) => inOrder(tiles, order), lift, grab },
    showCursor: () => setCursor(true),
  };
}
