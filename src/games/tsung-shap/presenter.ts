import { CHINESE, upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { FEWEST_TSUNG_SHAP_ROWS, TsungShapTable } from '../../terminal/tables/tsung-shap/Table.tsx';
import type { Presenter } from '../shared/presenter.ts';
import { tsungShapLesson } from './guide.ts';
import { tsungShapReasons } from './reasons.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';
import { tsungShapWords } from './words.ts';
export const tsungShapPresenter: Presenter<TsungShapView, TsungShapMove> = {
  ...tsungShapWords,
  newRenderer: () => ({
    Draw: TsungShapTable,
    fewestRows: () => FEWEST_TSUNG_SHAP_ROWS,
    hasOneSlot: true,
    // There is no tile to pick, so a capture must be picked instead.
    slots: (_view, legal) =>
      legal.length > 0 ? [legal.toSorted((a, b) => Number(b.kind === 'discard') - Number(a.kind === 'discard'))] : [],
  }),
  reasons: tsungShapReasons,
  lesson: tsungShapLesson,
  rows: () => 19,
  tracksTotals: true,
  emblem: () =>
    beside(
      [upright(4, 1, 'pips', CHINESE), ['+'], upright(6, 4, 'pips', CHINESE), upright(3, 2, 'pips', CHINESE), ['= 20']],
      1,
    ),
};
