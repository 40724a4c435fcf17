import { clamp } from '../../../core/util/lists.ts';
import type { Size } from '../drawing.ts';

/** More than a shrinking hand or a button makes of the room, and less than turning a phone does. */
const RESHAPED = 1.7;

/** The room's width over its height, held still while there are tiles on the table, since a new shape would move them. */
export function steadyAspect(): (room: Size, isEmpty: boolean) => number {
  let held: number | undefined;
  return ({ width, height }, isEmpty) => {
    const aspect = clamp(width / height || 1, 0.5, 4);
    if (held === undefined || isEmpty || aspect > held * RESHAPED || aspect < held / RESHAPED) held = aspect;
    return held;
  };
}
