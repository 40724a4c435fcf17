import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { upright } from '../../art/domino.ts';
import { beside } from '../../art/picture.ts';
import { slotsByTile } from '../../parts/hands.ts';
import type { Presenter } from '../../parts/presenter.ts';
import { kargulLesson } from './lesson.ts';
import { kargulReasons } from './reasons.ts';
import { KargulTable } from './Table.tsx';
import { kargulWords } from './words.ts';

export const kargulPresenter: Presenter<KargulView, KargulMove> = {
  ...kargulWords,
  newTable: () => ({ Draw: KargulTable, slots: slotsByTile }),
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
