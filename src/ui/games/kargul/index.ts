import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { slotsByTile } from '../shared/hands.ts';
import { kargulLesson } from './lesson.ts';
import { kargulReasons } from './reasons.ts';
import { FEWEST_KARGUL_ROWS, KargulTable } from './Table.tsx';
import { kargulWords } from './words.ts';

export const kargulPresenter: Presenter<KargulView, KargulMove> = {
  ...kargulWords,
  newRenderer: () => ({ Draw: KargulTable, fewestRows: () => FEWEST_KARGUL_ROWS, slots: slotsByTile }),
  reasons: kargulReasons,
  lesson: kargulLesson,
  rows: () => 19,
  emblem: () =>
    beside([
      upright(6, 5, 'pips', { above: '+6', below: '+5' }),
      upright(6, 3, 'pips', { below: '+3' }),
      upright(5, 3, 'pips', { above: '+5' }),
    ]),
};
