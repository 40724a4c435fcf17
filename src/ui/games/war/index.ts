import type { WarMove, WarView } from '../../../games/war/index.ts';
import { DECK } from '../../../tiles/card.ts';
import { cardBack, cardTile } from '../../art/card.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../presenter.ts';
import { warLesson } from './lesson.ts';
import { WarTable } from './Table.tsx';
import { isHalfway, warWords } from './words.ts';

export const warPresenter: Presenter<WarView, WarMove> = {
  ...warWords,
  Table: WarTable,
  lesson: warLesson,
  rows: () => 18,
  slots: (_view, legal) => (legal.length > 0 ? [[...legal]] : []),
  halfway: isHalfway,
  emblem: () =>
    beside([cardBack('large'), cardTile(DECK[0], 'large'), ['>'], cardTile(DECK[49], 'large'), cardBack('large')], 1),
};
