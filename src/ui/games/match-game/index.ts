import { COLUMNS } from '../../../games/match-game/board.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { DECK } from '../../../tiles/card.ts';
import { range } from '../../../util/lists.ts';
import { cardBack, cardTile } from '../../drawing/card.ts';
import { beside } from '../../drawing/picture.ts';
import type { Presenter } from '../presenter.ts';
import { matchGameLesson } from './lesson.ts';
import { MatchGameTable } from './Table.tsx';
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
