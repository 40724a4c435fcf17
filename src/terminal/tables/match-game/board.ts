import type { Seat } from '../../../core/game/game.ts';
import type { Language } from '../../../core/language/message.ts';
import { type Card, rankName } from '../../../core/tiles/card.ts';
import { range } from '../../../core/util/lists.ts';
import { COLUMNS, columnFor, type Edge, ROWS, rankOfColumn } from '../../../games/match-game/board.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { m } from '../../../games/match-game/words.en.ts';
import { type CardSize, cardBack, cardSpace, cardTile } from '../../drawing/card.ts';
import { chosen, faint, strong } from '../../drawing/palette.ts';
import { beside, centred, type Picture, widthOf, withTarget } from '../../drawing/picture.ts';

export interface BoardLook {
  readonly size: CardSize;
  /** The move that is pointed at. */
  readonly move?: MatchGameMove | null;
  /** The face-down tiles, column by column, when a replay shows them. */
  readonly hidden?: readonly Card[];
}

const INWARD: Readonly<Record<Edge, string>> = { top: '▼', bottom: '▲' };

/** What is written over and under a column: its key, where a tile will go in, or where one just came out. */
function edgeMark(t: Language, view: MatchGameView, seat: Seat, column: number, edge: Edge): string {
  const { turn, turned, feeds, step } = view;
  if (turn === seat && turned && columnFor(turned.card) === column && feeds[seat] === edge)
    return chosen(` ${INWARD[edge]} `);
  if (turned?.seat === seat && turned.column === column && turned.edge === edge) return strong(t(m.cameOut));
  if (turn === seat && step === 'reveal' && edge === 'bottom') return String(column + 1);
  return feeds[seat] === edge ? faint(INWARD[edge]) : '';
}

export function boardPicture(t: Language, view: MatchGameView, seat: Seat, { size, move, hidden }: BoardLook): Picture {
  const set = view.sets?.[seat];
  const width = widthOf(cardSpace(size));
  const unseen = [...(hidden ?? [])];

  const columnPicture = (column: number): Picture => {
    const cells = view.boards[seat][column];
    const aimed = view.turn === seat && move?.kind === 'reveal' && move.column === column;
    const aimedRow = aimed ? { top: 0, bottom: cells.length - 1 }[move.edge] : -1;
    const tiles = cells.map((card, row) => {
      if (card) return cardTile(card, size, card === view.placed ? { surface: 'lit' } : {});
      const secret = unseen.shift();
      const look = row === aimedRow ? ({ surface: 'lit' } as const) : {};
      return secret ? cardTile(secret, size, { surface: 'dull', below: '░' }) : cardBack(size, look);
    });
    if (cells.length < ROWS) tiles.splice(view.gap === 'top' ? 0 : ROWS, 0, cardSpace(size, faint(t(m.gap))));
    return [
      centred(set ? strong(rankName(rankOfColumn(set, column))) : faint('?'), width),
      centred(edgeMark(t, view, seat, column, 'top'), width),
      ...tiles.flat(),
      centred(edgeMark(t, view, seat, column, 'bottom'), width),
    ];
  };
  const keyFor = (column: number): string | undefined =>
    view.turn !== seat
      ? undefined
      : view.step === 'reveal'
        ? `slot:${column}`
        : view.step === 'push'
          ? 'place:'
          : undefined;
  return beside(range(COLUMNS).map((column) => withTarget(keyFor(column), columnPicture(column))));
}
