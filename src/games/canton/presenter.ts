import type { Presenter } from '../shared/presenter.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { cantonWords } from './words.ts';

export const cantonPresenter: Presenter<CantonView, CantonMove> = {
  ...cantonWords,
  tracksTotals: true,
};
