// Where the fence stands. One that is too long for the room goes on in a further line, as writing does.
import { best, times } from '../../../core/util/lists.ts';
import { HAND_SIZE } from '../../../games/kargul/rules.ts';
import type { Point, Size } from '../drawing.ts';
import { FINGER_PX, type Frame, frameOf, insideOf, offCentre, PITCH, TEXT_PX } from '../shared/frame.ts';

const MARGIN_PX = 6;
/** A line's charges, over it and under it. */
const CHARGES_PX = 2 * TEXT_PX + 6;
/** The names of the two sides. */
const SIDES_PX = 2 * (TEXT_PX + 4);
const GAP_PX = 6;

export interface FenceLayout {
  readonly frame: Frame;
  /** The height of the rail in each line. */
  readonly rails: readonly number[];
  /** How deep each player's side of a line is. */
  readonly depth: number;
  post(index: number): Point;
  /** A tile may go in either way up, so there is room for two places after the last. */
  place(index: number): Point;
}

function unitFor({ width, height }: Size, abreast: number, lines: number): number {
  const across = width - 2 * MARGIN_PX;
  return Math.min(
    (across - 2 * FINGER_PX) / (abreast * PITCH),
    across / (abreast * PITCH + 2.6),
    ((height - SIDES_PX + GAP_PX) / lines - CHARGES_PX - GAP_PX) / 2,
  );
}

export function fenceLayout(count: number, board: Size): FenceLayout {
  const room = insideOf(board);
  // The lines break where they will when the fence is whole, so that no tile moves from one to another.
  const inLines = (lines: number): number => Math.ceil((2 * HAND_SIZE) / lines);
  const abreast = inLines(best([1, 2, 3], (lines) => unitFor(room, inLines(lines), lines)));
  const lines = Math.max(1, Math.ceil(count / abreast));
  const frame = frameOf(room, unitFor(room, Math.min(abreast, Math.max(count, 4)), lines));
  const { px } = frame;
  const depth = 1 + (CHARGES_PX / 2) * px;
  const rails = times(lines, (line) => offCentre(line, lines) * (2 * depth + GAP_PX * px));
  const left = MARGIN_PX * px - frame.width / 2;
  const post = (index: number): Point => ({
    x: left + ((index % abreast) + 0.5) * PITCH,
    y: rails[Math.floor(index / abreast)],
  });
  const end = count === 0 ? left : post(count - 1).x + PITCH / 2;
  const step = Math.max(1.3, FINGER_PX * px);
  return { frame, rails, depth, post, place: (index) => ({ x: end + (index + 0.5) * step, y: rails[lines - 1] }) };
}
