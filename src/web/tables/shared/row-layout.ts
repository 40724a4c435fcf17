// Where things lie in Canton and Tsung Shap: the row, a discard at each end, the melds under it, and a shelf for what was taken.
import { clamp, range } from '../../../core/util/lists.ts';
import type { Point, Size } from '../drawing.ts';
import { FINGER_PX, type Frame, frameOf, insideOf, offCentre, PITCH, TEXT_PX } from './frame.ts';

/** No move reaches further into the row than this, so the tiles between may be drawn small. */
const IN_REACH = 2;
/** The middle of the row shrinks so that its ends need not be smaller than this. */
const LEAST_END_PX = 30;
const SMALLEST_IN_ONE_LINE = 0.36;
const TIE_PX = 22;
const SHELF_WIDTH_PX = 120;
/** The size of the tiles on the shelf. */
export const SHELF_SCALE = 0.7;

export interface Spot extends Point {
  readonly scale: number;
}

export interface RowLayout {
  readonly frame: Frame;
  /** The row and its places are in this part of the frame. */
  readonly area: Frame;
  readonly shelf: Frame;
  readonly spots: readonly Spot[];
  /** The middle of the row, and how far a discard lies to either side of it. */
  readonly centre: Point;
  readonly toDiscard: number;
  readonly meldsY: number;
}

/** The tiles out of reach, in as many lines as leaves them largest. */
function middleOf(count: number, width: number): { spots: Spot[]; width: number } {
  const scaleIn = (lines: number): number => Math.min(1 / lines, width / (Math.ceil(count / lines) * PITCH));
  const lines = scaleIn(1) < SMALLEST_IN_ONE_LINE ? 2 : 1;
  const [scale, abreast] = [scaleIn(lines), Math.ceil(count / lines)];
  const spots = range(count).map((index) => ({
    x: offCentre(index % abreast, abreast) * PITCH * scale,
    y: offCentre(Math.floor(index / abreast), lines) * 2.06 * scale,
    scale,
  }));
  return { spots, width: abreast * PITCH * scale };
}

function spotsOf(count: number, width: number): Spot[] {
  if (count <= 2 * IN_REACH || count * PITCH <= width + 0.01)
    return range(count).map((index) => ({ x: offCentre(index, count) * PITCH, y: 0, scale: 1 }));
  const middle = middleOf(count - 2 * IN_REACH, Math.max(1, width - 2 * IN_REACH * PITCH));
  const right = range(IN_REACH).map((index) => ({ x: middle.width / 2 + (index + 0.5) * PITCH, y: 0, scale: 1 }));
  return [...right.map((spot) => ({ ...spot, x: -spot.x })).reverse(), ...middle.spots, ...right];
}

export function rowLayout(count: number, board: Size): RowLayout {
  const room = insideOf(board);
  const wide = room.width > 1.6 * room.height;
  const across = room.width - (wide ? SHELF_WIDTH_PX : 0);
  // From the top: the shelf and its label, the totals, the row, the ties, the melds and their sums.
  const [shelfHalves, shelfPx] = wide ? [0, 0] : [2 * SHELF_SCALE, TEXT_PX + 16];
  const textPx = shelfPx + 2 * TEXT_PX + TIE_PX + 14;
  const tiles = Math.max(count, 2 * IN_REACH) * PITCH;
  const whole = Math.min((across - 2 * FINGER_PX - 8) / tiles, across / (tiles + 2 * 1.4));
  const unit = Math.min(
    (room.height - textPx) / (3.1 + shelfHalves),
    (room.height - textPx - FINGER_PX + 6) / (2 + shelfHalves),
    Math.max(whole, Math.min(LEAST_END_PX, across / 11)),
  );

  const frame = frameOf(room, unit);
  const { px } = frame;
  const meldHeight = Math.max(1.1, (FINGER_PX - 6) * px);
  const shelfHeight = shelfHalves + shelfPx * px;
  const needed = shelfHeight + 2 + meldHeight + (textPx - shelfPx) * px;
  const air = clamp((frame.height - needed) / 3, 0, 1);
  const top = -(needed + (wide ? 0 : air)) / 2;
  const area = { ...frame, x: (frame.width - across * px) / 2, width: across * px };
  const centre = { x: area.x, y: top + (wide ? 0 : shelfHeight + air) + (TEXT_PX + 6) * px + 1 };
  const discardWidth = Math.max(1.3, FINGER_PX * px);
  const spots = spotsOf(count, area.width - 2 * discardWidth - 8 * px);
  return {
    frame,
    area,
    shelf: wide
      ? { ...frame, x: (SHELF_WIDTH_PX * px - frame.width) / 2, width: SHELF_WIDTH_PX * px }
      : { ...frame, y: top + shelfHeight / 2, height: shelfHeight },
    spots: spots.map((spot) => ({ ...spot, x: centre.x + spot.x, y: centre.y + spot.y })),
    centre,
    toDiscard: count === 0 ? 0 : spots[count - 1].x + PITCH / 2 + discardWidth / 2 + 2 * px,
    meldsY: centre.y + 1 + (TIE_PX + 4) * px + meldHeight / 2,
  };
}

/** Moves points along a line, which are in order, as little as keeps them a `step` apart and within `reach` of `middle`. */
export function spread(wanted: readonly number[], step: number, middle: number, reach: number): number[] {
  const last = wanted.length - 1;
  const [low, high] = [middle - reach, middle + reach];
  const rightward = wanted.map((_, at) =>
    Math.max(...wanted.slice(0, at + 1).map((x, each) => x + (at - each) * step)),
  );
  const leftward = wanted.map((_, at) => Math.min(...wanted.slice(at).map((x, each) => x - each * step)));
  return wanted.map((_, at) => clamp((rightward[at] + leftward[at]) / 2, low + at * step, high - (last - at) * step));
}
