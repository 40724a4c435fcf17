import type { Presenter } from '../shared/presenter.ts';
import { tsungShapGuide } from './guide.ts';
import { tsungShapReasons } from './reasons.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';
import { tsungShapWords } from './words.ts';
export const tsungShapPresenter: Presenter<TsungShapView, TsungShapMove> = {
  ...tsungShapWords,
  reasons: tsungShapReasons,
  guide: tsungShapGuide,
  tracksTotals: true,
};
