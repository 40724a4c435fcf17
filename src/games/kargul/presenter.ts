import { upright } from '../../terminal/drawing/domino.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { FEWEST_KARGUL_ROWS, KargulTable } from '../../terminal/tables/kargul/Table.tsx';
import { slotsByTile } from '../shared/hands.ts';
import type { Presenter } from '../shared/presenter.ts';
import { kargulLesson } from './guide.ts';
import { kargulReasons } from './reasons.ts';
import type { KargulMove, KargulView } from './rules.ts';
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
