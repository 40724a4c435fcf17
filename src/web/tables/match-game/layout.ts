// Where Match's two boards lie. The tiles lie on their sides, which leaves each column wide enough for a finger.
import { COLUMNS, ROWS } from '../../../games/match-game/board.ts';
import type { Point, Size } from '../drawing.ts';
import { type Frame, frameOf, insideOf, offCentre, TEXT_PX } from '../shared/frame.ts';

const [ACROSS, DOWN] = [2.1, 1.08];
export const BOARD: Size = { width: COLUMNS * ACROSS + 0.1, height: ROWS * DOWN + 0.16 };
/** Between the boards: the tile that is changing hands, and its label. */
const BETWEEN_PX = { beside: 76, over: 8 };

export interface MatchLayout {
  readonly frame: Frame;
  /** Whether the boards lie side by side, and not one over the other. */
  readonly isAbreast: boolean;
  /** The middles of the viewer's board and of the other. */
  readonly near: Point;
  readonly far: Point;
}

export const cellOf = (board: Point, column: number, row: number): Point => ({
  x: board.x + offCentre(column, COLUMNS) * ACROSS,
  y: board.y + offCentre(row, ROWS) * DOWN,
});

export function matchLayout(board: Size): MatchLayout {
  const room = insideOf(board);
  const { width, height } = room;
  const abreast = Math.min(
    (width - BETWEEN_PX.beside) / (2 * BOARD.width),
    width / (2 * BOARD.width + 3),
    (height - 3 * TEXT_PX) / BOARD.height,
  );
  const stacked = Math.min(width / BOARD.width, (height - 2 * TEXT_PX - BETWEEN_PX.over) / (2 * BOARD.height + 1.4));
  const frame = frameOf(room, Math.max(abreast, stacked));
  const { px } = frame;
  if (abreast > stacked) {
    const x = (BOARD.width + Math.max(3, BETWEEN_PX.beside * px)) / 2;
    return { frame, isAbreast: true, near: { x: -x, y: 0 }, far: { x, y: 0 } };
  }
  const y = Math.min(BOARD.height / 2 + 1.3, (frame.height - BOARD.height) / 2 - TEXT_PX * px);
  return { frame, isAbreast: false, near: { x: 0, y }, far: { x: 0, y: -y } };
}
