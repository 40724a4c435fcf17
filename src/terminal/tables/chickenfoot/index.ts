import type { FootMove, FootView } from '../../../games/chickenfoot/state.ts';
import { lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { footRenderer } from './Table.tsx';
import { treePicture, wholeLayout } from './tree.ts';

export const footDrawing: Drawing<FootView, FootMove> = {
  newRenderer: footRenderer,
  layout: wholeLayout,
  rows: () => 19,
  emblem: () =>
    beside([
      lying(9, 4, 3),
      upright(4, 4, 3),
      ['┌', '│', '│', '┼', '│', '│', '└'],
      [1, 7, 6].flatMap((far) => lying(4, far, 3)),
    ]),
  illustrate: (_before, _move, { table }, t) => treePicture(t, table, null, { columns: 74, rows: 12 }),
};
