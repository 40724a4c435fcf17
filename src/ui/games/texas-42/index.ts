import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { layDown } from './lay-down.ts';
import { fortyTwoLesson } from './lesson.ts';
import { fortyTwoReasons } from './reasons.ts';
import { fortyTwoRenderer } from './Table.tsx';
import { everyTrick } from './trick.ts';
import { fortyTwoWords } from './words.ts';
export const fortyTwoPresenter: Presenter<FortyTwoView, FortyTwoMove> = {
  ...fortyTwoWords,
  newRenderer: fortyTwoRenderer,
  layout: everyTrick,
  layDown,
  reasons: fortyTwoReasons,
  lesson: fortyTwoLesson,
  rows: () => 19,
  emblem: () =>
    beside(
      [
        upright(5, 5, 'pips', { above: '+10' }),
        upright(6, 4, 'pips', { above: '+10' }),
        ...[
          [5, 0],
          [4, 1],
          [3, 2],
        ].map(([high, low]) => upright(high, low, 'pips', { above: '+5' })),
      ],
      1,
    ),
};
