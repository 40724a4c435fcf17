import type { Presenter } from '../shared/presenter.ts';
import { trainGuide } from './guide.ts';
import { trainReasons } from './reasons.ts';
import type { TrainMove, TrainView } from './state.ts';
import { longestTrain, trainWords } from './words.ts';
export const trainPresenter: Presenter<TrainView, TrainMove> = {
  ...trainWords,
  reasons: trainReasons,
  guide: trainGuide,
  commands: [{ word: 'train', help: 'lists the longest train that your hand can make', reply: longestTrain }],
};
