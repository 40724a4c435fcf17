import type { Presenter } from '../shared/presenter.ts';
import { fortyTwoGuide } from './guide.ts';
import { layDown } from './lay-down.ts';
import { fortyTwoReasons } from './reasons.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { fortyTwoWords } from './words.ts';
export const fortyTwoPresenter: Presenter<FortyTwoView, FortyTwoMove> = {
  ...fortyTwoWords,
  layDown,
  reasons: fortyTwoReasons,
  guide: fortyTwoGuide,
};
