import type { Presenter } from '../shared/presenter.ts';
import { cantonGuide } from './guide.ts';
import { cantonReasons } from './reasons.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { cantonWords } from './words.ts';

export const cantonPresenter: Presenter<CantonView, CantonMove> = {
  ...cantonWords,
  reasons: cantonReasons,
  guide: cantonGuide,
  tracksTotals: true,
};
