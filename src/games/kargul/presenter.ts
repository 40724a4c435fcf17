import type { Presenter } from '../shared/presenter.ts';
import { kargulGuide } from './guide.ts';
import { kargulReasons } from './reasons.ts';
import type { KargulMove, KargulView } from './rules.ts';
import { kargulWords } from './words.ts';

export const kargulPresenter: Presenter<KargulView, KargulMove> = {
  ...kargulWords,
  reasons: kargulReasons,
  guide: kargulGuide,
};
