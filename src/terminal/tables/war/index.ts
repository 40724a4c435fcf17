import { DECK } from '../../../core/tiles/card.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { warPicker } from '../../../games/war/picking.ts';
import { cardBack, cardTile } from '../../drawing/card.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { laidPicture, USUAL_SCALE } from './battle.ts';
import { WarTable } from './Table.tsx';

export const warDrawing: Drawing<WarView, WarMove> = {
  newRenderer() {
    const picker = warPicker();
    return { ...picker, Draw: (props) => WarTable({ ...props, peeking: picker.isPeeking() }) };
  },
  rows: () => 18,
  showsItsNews: true,
  emblem: () =>
    beside([cardBack('large'), cardTile(DECK[0], 'large'), ['>'], cardTile(DECK[49], 'large'), cardBack('large')], 1),
  illustrate: (_before, _move, after) => [
    ...beside([['they'], laidPicture(after, 1, false, 60, USUAL_SCALE)], 2),
    ...beside([['you '], laidPicture(after, 0, false, 60, USUAL_SCALE)], 2),
  ],
};
