import { type CantonMove, type CantonView, meldPoints } from '../../../games/canton/rules.ts';
import { upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import { slotsByTile } from '../hands.ts';
import type { Presenter } from '../presenter.ts';
import { cantonLesson } from './lesson.ts';
import { CantonTable } from './Table.tsx';
import { cantonWords } from './words.ts';

export const cantonPresenter: Presenter<CantonView, CantonMove> = {
  ...cantonWords,
  Table: CantonTable,
  lesson: cantonLesson,
  rows: () => 18,

  slots: (view, legal) =>
    slotsByTile(
      view,
      legal.toSorted((a, b) => meldPoints(view.table, b) - meldPoints(view.table, a)),
    ),

  emblem: () => beside([upright(6, 2, 'pips'), ['+'], upright(3, 1, 'pips'), ['= 12']], 1),
};
