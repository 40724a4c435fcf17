import { upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { CantonTable, FEWEST_CANTON_ROWS } from '../../terminal/tables/canton/Table.tsx';
import { slotsByPoints } from '../shared/hands.ts';
import type { Presenter } from '../shared/presenter.ts';
import { cantonLesson } from './guide.ts';
import { cantonReasons } from './reasons.ts';
import { type CantonMove, type CantonView, meldPoints } from './rules.ts';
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
