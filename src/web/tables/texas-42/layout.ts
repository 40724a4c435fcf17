// Where things lie in Texas 42: a heading, the bids or the trick under it, and small tiles along the bottom.
import type { Size } from '../drawing.ts';
import { type Frame, frameOf, insideOf, TEXT_PX } from '../shared/frame.ts';

/** The size of the tiles along the bottom. */
export const FOOT_SCALE = 0.55;
/** The four tiles of a trick, without their labels. */
export const TRICK: Size = { width: 6.5, height: 3.3 };

export interface FortyTwoLayout {
  readonly frame: Frame;
  readonly headingY: number;
  readonly middle: Frame;
  /** The height of the middles of the tiles along the bottom. */
  readonly footY: number;
}

export function fortyTwoLayout(board: Size): FortyTwoLayout {
  const room = insideOf(board);
  const footWidth = 11 * FOOT_SCALE + 0.8;
  const unit = Math.min(room.width / footWidth, (room.height - 4 * TEXT_PX - 14) / (TRICK.height + 2 * FOOT_SCALE));
  const frame = frameOf(room, unit);
  const line = TEXT_PX * frame.px;
  const height = Math.min(frame.height, 8);
  const [top, bottom] = [line - height / 2, height / 2 - 2 * FOOT_SCALE - line - 6 * frame.px];
  return {
    frame,
    headingY: top - line / 2,
    middle: { ...frame, y: (top + bottom) / 2, height: bottom - top },
    footY: height / 2 - FOOT_SCALE - 2 * frame.px,
  };
}
