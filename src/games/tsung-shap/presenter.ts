import type { Presenter } from '../shared/presenter.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';
import { tsungShapWords } from './words.ts';
export const tsungShapPresenter: Presenter<TsungShapView, TsungShapMove> = {
  ...tsungShapWords,
  tracksTotals: true,
};
