import type { Presenter } from '../shared/presenter.ts';
import type { TrainMove, TrainView } from './state.ts';
import { m } from './words.en.ts';
import { longestTrain, trainWords } from './words.ts';

export const trainPresenter: Presenter<TrainView, TrainMove> = {
  ...trainWords,
  commands: [{ word: 'train', help: m.trainCommandHelp, reply: longestTrain }],
};
