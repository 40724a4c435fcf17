import { DECK } from '../../../core/tiles/card.ts';
import { range } from '../../../core/util/lists.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import { matchGameSlots } from '../../../games/match-game/picking.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { cardBack, cardTile } from '../../drawing/card.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { boardPicture } from './board.ts';
import { MatchGameTable } from './Table.tsx';

export const matchGameDrawing: Drawing<MatchGameView, MatchGameMove> = {
  newRenderer: () => ({ Draw: MatchGameTable, slots: matchGameSlots }),
  rows: () => 18,
  emblem: () =>
    beside(
      [2, 0, 3, 1].map((placed, column) =>
        range(3).flatMap((row) => (row < placed ? cardTile(DECK[column * 4 + row], 'small') : cardBack('small'))),
      ),
    ),
  illustrate: (_before, _move, after, t) =>
    beside([boardPicture(t, after, 0, { size: 'small' }), after.turned ? cardTile(after.turned.card, 'large') : []], 4),
};
