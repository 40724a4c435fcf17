import { lying } from '../../terminal/drawing/domino.ts';
import { alarm } from '../../terminal/drawing/palette.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { trainRenderer } from '../../terminal/tables/mexican-train/Table.tsx';
import { trainsLayout } from '../../terminal/tables/mexican-train/trains.ts';
import type { Presenter } from '../shared/presenter.ts';
import { trainLesson } from './guide.ts';
import { trainReasons } from './reasons.ts';
import type { TrainMove, TrainView } from './state.ts';
import { longestTrain, trainWords } from './words.ts';
export const trainPresenter: Presenter<TrainView, TrainMove> = {
  ...trainWords,
  newRenderer: trainRenderer,
  layout: trainsLayout,
  reasons: trainReasons,
  lesson: trainLesson,
  rows: () => 19,
  commands: [{ word: 'train', help: 'lists the longest train that your hand can make', reply: longestTrain }],
  emblem: () => [
    ...beside([lying(12, 5, 2), lying(5, 5, 2), lying(5, 9, 2), lying(9, 0, 2)]),
    ...beside([lying(12, 3, 2), [alarm(' ⚑')]]),
    ...beside([lying(12, 8, 2), lying(8, 11, 2), lying(11, 1, 2)]),
  ],
};
