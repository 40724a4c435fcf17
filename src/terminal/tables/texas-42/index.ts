import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { fortyTwoRenderer } from './Table.tsx';
import { everyTrick, trickPicture } from './trick.ts';

export const fortyTwoDrawing: Drawing<FortyTwoView, FortyTwoMove> = {
  newRenderer: fortyTwoRenderer,
  layout: everyTrick,
  rows: () => 19,
  emblem: () =>
    beside(
      [
        upright(5, 5, 'pips', { above: '+10' }),
        upright(6, 4, 'pips', { above: '+10' }),
        ...[
          [5, 0],
          [4, 1],
          [3, 2],
        ].map(([high, low]) => upright(high, low, 'pips', { above: '+5' })),
      ],
      1,
    ),
  illustrate: (_before, _move, after, t) => trickPicture(t, after, { columns: 39, rows: 6 }),
};
