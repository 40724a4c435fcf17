import type { Presenter } from '../shared/presenter.ts';
import { layDown } from './lay-down.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { fortyTwoWords } from './words.ts';
export const fortyTwoPresenter: Presenter<FortyTwoView, FortyTwoMove> = {
  ...fortyTwoWords,
  layDown,
};
