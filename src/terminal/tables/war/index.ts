import { DECK } from '../../../core/tiles/card.ts';
import type { WarMove, WarView } from '../../../games/war/index.ts';
import { warPicker } from '../../../games/war/picking.ts';
import { m } from '../../../games/war/words.en.ts';
import { cardBack, cardTile } from '../../drawing/card.ts';
import { beside, padded, widthOf } from '../../drawing/picture.ts';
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
  illustrate(_before, _move, after, t) {
    const labels = [t(m.yourRow), t(m.theirRow)];
    const width = Math.max(...labels.map(widthOf));
    return [1, 0].flatMap((seat) =>
      beside([[padded(labels[seat], width)], laidPicture(after, seat, false, 60, USUAL_SCALE)], 2),
    );
  },
};
