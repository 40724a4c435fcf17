import { Names } from '../../../core/match/names.ts';
import { fillSeats } from '../../../core/match/seats.ts';
import type { TrainMove, TrainView } from '../../../games/mexican-train/state.ts';
import { lying } from '../../drawing/domino.ts';
import { alarm } from '../../drawing/palette.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { trainRenderer } from './Table.tsx';
import { trainsLayout, trainsPicture } from './trains.ts';

export const trainDrawing: Drawing<TrainView, TrainMove> = {
  newRenderer: trainRenderer,
  layout: trainsLayout,
  rows: () => 19,
  emblem: () => [
    ...beside([lying(12, 5, 2), lying(5, 5, 2), lying(5, 9, 2), lying(9, 0, 2)]),
    ...beside([lying(12, 3, 2), [alarm(' ⚑')]]),
    ...beside([lying(12, 8, 2), lying(8, 11, 2), lying(11, 1, 2)]),
  ],
  illustrate: (_before, _move, after, t) =>
    trainsPicture(after, new Names(fillSeats([{ player: 'human' }], 2), { t }), null, 0, { columns: 76, rows: 10 }),
};
