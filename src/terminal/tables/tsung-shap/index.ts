import { tsungShapPicker } from '../../../games/tsung-shap/picking.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { CHINESE, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { playedOnRow } from '../shared/row-picture.ts';
import { FEWEST_TSUNG_SHAP_ROWS, TsungShapTable } from './Table.tsx';

export const tsungShapDrawing: Drawing<TsungShapView, TsungShapMove> = {
  newRenderer: () => ({
    Draw: TsungShapTable,
    fewestRows: () => FEWEST_TSUNG_SHAP_ROWS,
    ...tsungShapPicker,
  }),
  rows: () => 19,
  emblem: () =>
    beside(
      [upright(4, 1, 'pips', CHINESE), ['+'], upright(6, 4, 'pips', CHINESE), upright(3, 2, 'pips', CHINESE), ['= 20']],
      1,
    ),
  illustrate: ({ table }, move, _after, t) => (move.kind === 'claim' ? [] : playedOnRow(t, table.row, move, CHINESE)),
};
