import { range } from '../../core/util/lists.ts';
import { SMALLEST_TARGET } from '../board/camera.ts';
import type { Size } from '../tables/drawing.ts';

/** A hand's grid of buttons, each of this size in pixels, with `half` pixels to a half of its tile. */
export interface HandLayout extends Size {
  readonly columns: number;
  readonly half: number;
}

/** Round a tile, for its thickness and for lifting it. */
const GAP = { across: 5, down: 8 };

/** The largest tiles that fit the room, in the fewest rows. No button is ever too small for a finger, so a huge hand takes more. */
export function handLayout(count: number, room: Size, largest: number): HandLayout {
  const fewestRows = Math.ceil(count / Math.max(1, Math.floor(room.width / SMALLEST_TARGET))) || 1;
  const layouts = range(3).map((extra): HandLayout => {
    const rows = fewestRows + extra;
    const columns = Math.ceil(count / rows) || 1;
    const tallest = Math.max(SMALLEST_TARGET + 4, room.height / rows);
    const half = Math.floor(Math.min(largest, room.width / columns - GAP.across, (tallest - GAP.down) / 2));
    return { columns, half, width: Math.max(SMALLEST_TARGET, half + GAP.across), height: 2 * half + GAP.down };
  });
  // Another row is taken from the board, so it has to buy much larger tiles.
  return layouts.find(({ half }) => half > 1.35 * layouts[0].half) ?? layouts[0];
}
