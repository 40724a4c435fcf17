import { upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { fortyTwoRenderer } from '../../terminal/tables/texas-42/Table.tsx';
import { everyTrick } from '../../terminal/tables/texas-42/trick.ts';
import type { Presenter } from '../shared/presenter.ts';
import { fortyTwoLesson } from './guide.ts';
import { layDown } from './lay-down.ts';
import { fortyTwoReasons } from './reasons.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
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
