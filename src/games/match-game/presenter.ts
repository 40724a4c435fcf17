import { DECK } from '../../core/tiles/card.ts';
import { range } from '../../core/util/lists.ts';
import { cardBack, cardTile } from '../../terminal/drawing/card.ts';
import { beside } from '../../terminal/drawing/picture.ts';
import { MatchGameTable } from '../../terminal/tables/match-game/Table.tsx';
import type { Presenter } from '../shared/presenter.ts';
import { COLUMNS } from './board.ts';
import { matchGameLesson } from './guide.ts';
import type { MatchGameView } from './index.ts';
import type { MatchGameMove } from './rules.ts';
import { matchGameTempo } from './tempo.ts';
import { isBeforeTheRace, matchGameWords } from './words.ts';

function slots({ step }: MatchGameView, legal: readonly MatchGameMove[]): MatchGameMove[][] {
  if (step !== 'reveal') return legal.map((move) => [move]);
  return range(COLUMNS).map((column) => legal.filter((move) => move.kind === 'reveal' && move.column === column));
}

export const matchGamePresenter: Presenter<MatchGameView, MatchGameMove> = {
  ...matchGameWords,
  newRenderer: () => ({ Draw: MatchGameTable, slots }),
  lesson: matchGameLesson,
  rows: () => 18,
  tempo: matchGameTempo,
  shortcut: (view) =>
    isBeforeTheRace(view) ? 'To just watch the race, press a: it makes these choices, and plays on.' : undefined,

  emblem: () =>
    beside(
      [2, 0, 3, 1].map((placed, column) =>
        range(3).flatMap((row) => (row < placed ? cardTile(DECK[column * 4 + row], 'small') : cardBack('small'))),
      ),
    ),
};
