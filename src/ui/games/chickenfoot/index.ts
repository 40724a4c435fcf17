import type { FootMove, FootView } from '../../../games/chickenfoot/state.ts';
import { lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { footLesson } from './lesson.ts';
import { footReasons } from './reasons.ts';
import { footRenderer } from './Table.tsx';
import { wholeLayout } from './tree.ts';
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
