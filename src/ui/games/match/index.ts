import { COLUMNS } from '../../../games/match/board.ts';
import type { MatchView } from '../../../games/match/index.ts';
import type { MatchMove } from '../../../games/match/rules.ts';
import { DECK } from '../../../tiles/card.ts';
import { range } from '../../../util/lists.ts';
import { cardBack, cardTile } from '../../art/card.ts';
import { beside } from '../../art/picture.ts';
import type { Presenter } from '../presenter.ts';
import { matchLesson } from './lesson.ts';
import { MatchTable } from './Table.tsx';
import { matchWords } from './words.ts';

export const matchPresenter: Presenter<MatchView, MatchMove> = {
  ...matchWords,
  Table: MatchTable,
  lesson: matchLesson,
  rows: () => 18,

  slots({ step }, legal) {
    if (step !== 'reveal') return legal.map((move) => [move]);
    return range(COLUMNS).map((column) => legal.filter((move) => move.kind === 'reveal' && move.column === column));
  },

  emblem: () =>
    beside(
      [2, 0, 3, 1].map((placed, column) =>
        range(3).flatMap((row) => (row < placed ? cardTile(DECK[column * 4 + row], 'small') : cardBack('small'))),
      ),
    ),
};
