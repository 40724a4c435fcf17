import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { pointsFor } from '../../../games/tsung-shap/rules.ts';
import { CHINESE, upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { tsungShapLesson } from './lesson.ts';
import { TsungShapTable } from './Table.tsx';
import { tsungShapWords } from './words.ts';
export const tsungShapPresenter: Presenter<TsungShapView, TsungShapMove> = {
  ...tsungShapWords,
  newTable: () => ({
    Draw: TsungShapTable,
    slots: ({ table }, legal) =>
      legal.length > 0 ? [legal.toSorted((a, b) => pointsFor(table, b) - pointsFor(table, a))] : [],
  }),
  lesson: tsungShapLesson,
  rows: () => 18,
  emblem: () =>
    beside(
      [upright(4, 1, 'pips', CHINESE), ['+'], upright(6, 4, 'pips', CHINESE), upright(3, 2, 'pips', CHINESE), ['= 20']],
      1,
    ),
};
