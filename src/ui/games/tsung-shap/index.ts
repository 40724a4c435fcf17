import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { CHINESE, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { tsungShapLesson } from './lesson.ts';
import { tsungShapReasons } from './reasons.ts';
import { FEWEST_TSUNG_SHAP_ROWS, TsungShapTable } from './Table.tsx';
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
