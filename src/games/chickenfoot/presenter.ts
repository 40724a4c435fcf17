import type { Presenter } from '../shared/presenter.ts';
import { footGuide } from './guide.ts';
import { footReasons } from './reasons.ts';
import type { FootMove, FootView } from './state.ts';
import { footWords } from './words.ts';
export const footPresenter: Presenter<FootView, FootMove> = {
  ...footWords,
  reasons: footReasons,
  guide: footGuide,
};
