import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { m } from '../../../games/kargul/words.en.ts';
import { slotsByTile } from '../../../games/shared/picking.ts';
import { TILE_ROWS, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { fencePicture } from './fence.ts';
import { FEWEST_KARGUL_ROWS, KargulTable } from './Table.tsx';

export const kargulDrawing: Drawing<KargulView, KargulMove> = {
  newRenderer: () => ({ Draw: KargulTable, fewestRows: () => FEWEST_KARGUL_ROWS, slots: slotsByTile }),
  rows: () => 19,
  emblem: () =>
    beside([
      upright(6, 5, 'pips', { above: '+6', below: '+5' }),
      upright(6, 3, 'pips', { below: '+3' }),
      upright(5, 3, 'pips', { above: '+5' }),
    ]),
  illustrate: (_before, _move, { table }, t) =>
    beside(
      [
        [t(m.theirSide), '', '', '', t(m.yourSide)],
        fencePicture(t, table.fence, 0, false, { columns: 60, rows: TILE_ROWS.pips }),
      ],
      2,
    ),
};
