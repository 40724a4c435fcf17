import { type CantonMove, type CantonView, meldPoints } from '../../../games/canton/rules.ts';
import { upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import { slotsByPoints } from '../../parts/hands.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { cantonLesson } from './lesson.ts';
import { cantonReasons } from './reasons.ts';
import { CantonTable } from './Table.tsx';
import { cantonWords } from './words.ts';

const slots = slotsByPoints(({ table }: CantonView, move: CantonMove) => meldPoints(table, move));

export const cantonPresenter: Presenter<CantonView, CantonMove> = {
  ...cantonWords,
  newTable: () => ({ Draw: CantonTable, slots }),
  reasons: cantonReasons,
  lesson: cantonLesson,
  rows: () => 19,
  tracksTotals: true,

  emblem: () => beside([upright(6, 2, 'pips'), ['+'], upright(3, 1, 'pips'), ['= 12']], 1),
};
