import { lying, upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { footRenderer } from '../../terminal/tables/chickenfoot/Table.tsx';
import { wholeLayout } from '../../terminal/tables/chickenfoot/tree.ts';
import type { Presenter } from '../shared/presenter.ts';
import { footLesson } from './guide.ts';
import { footReasons } from './reasons.ts';
import type { FootMove, FootView } from './state.ts';
import { footWords } from './words.ts';
export const footPresenter: Presenter<FootView, FootMove> = {
  ...footWords,
  newRenderer: footRenderer,
  layout: wholeLayout,
  reasons: footReasons,
  lesson: footLesson,
  rows: () => 19,
  emblem: () =>
    beside([
      lying(9, 4, 3),
      upright(4, 4, 3),
      ['┌', '│', '│', '┼', '│', '│', '└'],
      [1, 7, 6].flatMap((far) => lying(4, far, 3)),
    ]),
};
