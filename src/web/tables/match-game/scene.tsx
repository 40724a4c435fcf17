import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import { type Card, rankName } from '../../../core/tiles/card.ts';
import { range } from '../../../core/util/lists.ts';
import { COLUMNS, columnFor, type Edge, ROWS, rankOfColumn } from '../../../games/match-game/board.ts';
import type { MatchGameView } from '../../../games/match-game/index.ts';
import type { MatchGameMove } from '../../../games/match-game/rules.ts';
import { m as words } from '../../../games/match-game/words.en.ts';
import type { Label, Piece, Place, Point, Scene, Size, TableProps } from '../drawing.ts';
import { BACK, cardFace } from '../shared/faces.ts';
import { NOTHING, offCentre, type Part, TEXT_PX, together } from '../shared/frame.ts';
import { Tray } from '../shared/Marks.tsx';
import { movesIn } from '../shared/moves.ts';
import { shortNamed } from '../shared/names.ts';
import { BOARD, cellOf, type MatchLayout, matchLayout } from './layout.ts';

type Props = TableProps<MatchGameView, MatchGameMove>;

const LYING = 270;

const rowAt = (edge: Edge): number => (edge === 'top' ? 0 : ROWS - 1);

const boardOf = ({ seat: viewer }: MatchGameView, seat: Seat, { near, far }: MatchLayout): Point =>
  seat === (viewer ?? 0) ? near : far;

function boardPart({ view, names, faceUp }: Props, seat: Seat, layout: MatchLayout): Part {
  const board = boardOf(view, seat, layout);
  const unseen = [...(faceUp?.[seat].tiles ?? [])] as Card[];
  const pieces = view.boards[seat].flatMap((cells, column) =>
    cells.map((card, index): Piece => {
      const row = index + Number(cells.length < ROWS && view.gap === 'top');
      const at = { ...cellOf(board, column, row), turn: LYING } as const;
      if (card) return { ...at, id: card.name, face: cardFace(card), look: card === view.placed ? 'last' : undefined };
      const secret = unseen.shift();
      return {
        ...at,
        id: `${seat} ${column} ${row}`,
        ...(secret ? { face: cardFace(secret), look: 'dim' } : { face: BACK }),
      };
    }),
  );

  // Each column's rank is written at the board's outer edge, with an arrow for the way that its tiles are fed.
  const line = TEXT_PX * layout.frame.px;
  const side = layout.isAbreast || board.y < 0 ? -1 : 1;
  const y = board.y + (side * (BOARD.height + line)) / 2;
  const [set, feed] = [view.sets?.[seat], view.feeds[seat]];
  const arrow = feed ? { top: ' ↓', bottom: ' ↑' }[feed] : '';
  const ranks = range(COLUMNS).flatMap((column): Label[] =>
    set ? [{ x: cellOf(board, column, 0).x, y, text: rankName(rankOfColumn(set, column)) + arrow }] : [],
  );
  const owner: Label = { x: board.x, y: (BOARD.height + line) / 2 + line / 4, text: names.of(seat), look: 'faint' };
  return { pieces, labels: layout.isAbreast ? [...ranks, owner] : ranks };
}

/** Between the boards: the toss, and later the tile that is changing hands. */
function between({ view, names }: Props, layout: MatchLayout): Part {
  const { toss, turned, turn, step } = view;
  const { isAbreast, frame } = layout;
  const shown = (tiles: Pick<Piece, 'id' | 'face' | 'look' | 'from'>[], text: string): Part => ({
    pieces: tiles.map((tile, at) => {
      const off = offCentre(at, tiles.length);
      return { ...tile, x: isAbreast ? 0 : off * 2.1, y: isAbreast ? off * 1.1 : 0, turn: LYING };
    }),
    labels: [
      isAbreast
        ? { x: 0, y: tiles.length * 0.55 + TEXT_PX * frame.px, text, look: 'faint' }
        : { x: tiles.length * 1.05 + 8 * frame.px, y: 0, text, anchor: 'start' },
    ],
  });
  if (turn === null) return NOTHING;
  if (turned) {
    const { card, seat, column, edge } = turned;
    const from = cellOf(boardOf(view, seat, layout), column, rowAt(edge));
    const text = names.t(words.tileFor({ who: shortNamed(names, turn) }));
    return shown([{ id: card.name, face: cardFace(card), look: 'lit', from }], text);
  }
  if (!toss) return shown([{ id: 'toss 0', face: BACK }], names.t(words.theToss));
  if (step === 'reveal') return NOTHING;
  const tiles = toss.turned.map((card, at) => ({ id: `toss ${at}`, face: cardFace(card) }));
  return shown(tiles, names.t(words.theCall({ colour: toss.call })));
}

/** The tiles that may be turned, or the column that the turned tile goes into. */
function places({ view, choice }: Props, layout: MatchLayout): Place<MatchGameMove>[] {
  const board = boardOf(view, view.turn ?? 0, layout);
  return movesIn(choice).flatMap((move) => {
    if (move.kind === 'reveal') return { move, ...cellOf(board, move.column, rowAt(move.edge)), width: 2, height: 1 };
    if (move.kind !== 'push' || !view.turned) return [];
    return { move, x: cellOf(board, columnFor(view.turned.card), 0).x, y: board.y, width: 2.1, height: BOARD.height };
  });
}

export function matchGameScene(props: Props, room: Size): Scene<MatchGameMove> {
  const layout = matchLayout(room);
  const backdrop: ReactNode = (
    <>
      <Tray box={{ ...layout.far, ...BOARD }} />
      <Tray box={{ ...layout.near, ...BOARD }} isOwn />
    </>
  );
  return {
    ...together(boardPart(props, 0, layout), boardPart(props, 1, layout), between(props, layout)),
    places: places(props, layout),
    bounds: layout.frame,
    backdrop,
  };
}
