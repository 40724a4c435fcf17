import { type CantonMove, type CantonView, meldPoints } from '../../../games/canton/rules.ts';
import { upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { slotsByPoints } from '../shared/hands.ts';
import { cantonLesson } from './lesson.ts';
import { cantonReasons } from './reasons.ts';
import { CantonTable, FEWEST_CANTON_ROWS } from './Table.tsx';
import { cantonWords } from './words.ts';

const slots = slotsByPoints(({ table }: CantonView, move: CantonMove) => meldPoints(table, move));

export const cantonPresenter: Presenter<CantonView, CantonMove> = {
  ...cantonWords,
  newRenderer: () => ({ Draw: CantonTable, fewestRows: () => FEWEST_CANTON_ROWS, slots }),
  reasons: cantonReasons,
  lesson: cantonLesson,
  rows: () => 19,
  tracksTotals: true,

  emblem: () => beside([upright(6, 2, 'pips'), ['+'], upright(3, 1, 'pips'), ['= 12']], 1),
};
