import { opponentOf, type Refusal, type Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import { type Card, type Colour, colourOf, DECK, JOKER } from '../../core/tiles/card.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { chunks, range, replaced } from '../../core/util/lists.ts';
import {
  type Board,
  COLUMNS,
  cellAt,
  columnFor,
  EDGES,
  type Edge,
  layOut,
  oppositeEdge,
  placedOn,
  type RankSet,
  ROWS,
  SETS,
  setOf,
  withCard,
  withoutEdge,
} from './board.ts';
import { m } from './messages.en.ts';

export type MatchGameMove =
  | { readonly kind: 'call'; readonly colour: Colour }
  | { readonly kind: 'choose'; readonly set: RankSet }
  | { readonly kind: 'feed'; readonly edge: Edge }
  | { readonly kind: 'reveal'; readonly column: number; readonly edge: Edge }
  | { readonly kind: 'push' };

/** The part of the game that everyone can see. */
export interface Progress {
  /** The kind of move that comes next. */
  readonly step: MatchGameMove['kind'];
  readonly turn: Seat | null;
  readonly toss: { readonly call: Colour; readonly turned: readonly Card[]; readonly winner: Seat } | null;
  readonly sets: readonly RankSet[] | null;
  readonly feeds: readonly (Edge | null)[];
  /** The tile that waits to be pushed, and where it came out. */
  readonly turned: { readonly card: Card; readonly seat: Seat; readonly column: number; readonly edge: Edge } | null;
  /** Where the last reveal left a column short. */
  readonly gap: Edge | null;
  /** The tile that was pushed in last. */
  readonly placed: Card | null;
}

export interface Boards extends Progress {
  readonly boards: readonly Board[];
}

export const COLOURS: readonly Colour[] = ['red', 'black'];
export const BOARD_TILES: readonly Card[] = DECK.filter((card) => card.rank !== 7);
export const TOSS_TILES: readonly Card[] = [...DECK.filter((card) => card.rank === 7), JOKER, JOKER];

const DUE: Readonly<Record<MatchGameMove['kind'], Message>> = {
  call: m.mustCall,
  choose: m.mustChoose,
  feed: m.mustFeed,
  reveal: m.mustReveal,
  push: m.mustPush,
};

export function layBoards(shuffle: Shuffle): Boards {
  const boards = chunks(shuffle(0, BOARD_TILES), COLUMNS * ROWS).map(layOut);
  return {
    step: 'call',
    turn: 0,
    toss: null,
    sets: null,
    feeds: [null, null],
    turned: null,
    gap: null,
    placed: null,
    boards,
  };
}

export function legalMoves({ step, turn, boards }: Boards): MatchGameMove[] {
  if (turn === null) return [];
  switch (step) {
    case 'call':
      return COLOURS.map((colour) => ({ kind: step, colour }));
    case 'choose':
      return SETS.map((set) => ({ kind: step, set }));
    case 'feed':
      return EDGES.map((edge) => ({ kind: step, edge }));
    case 'reveal':
      return range(COLUMNS)
        .flatMap((column) => EDGES.map((edge) => ({ kind: step, column, edge })))
        .filter(({ column, edge }) => !cellAt(boards[turn][column], edge).faceUp);
    case 'push':
      return [{ kind: step }];
  }
}

export function refusal({ step, turn, boards }: Boards, move: MatchGameMove): Refusal | null {
  if (move.kind !== step) return { code: 'out-of-order', message: DUE[step] };
  if (move.kind !== 'reveal' || !cellAt(boards[turn ?? 0][move.column], move.edge).faceUp) return null;
  return { code: 'face-up', message: m.faceUp({ edge: move.edge, column: move.column + 1 }) };
}

function toss(state: Boards, call: Colour, shuffle: Shuffle): Boards {
  const tiles = shuffle(1, TOSS_TILES);
  const deciding = tiles.findIndex((card) => card !== JOKER);
  const winner = colourOf(tiles[deciding]) === call ? 0 : 1;
  return { ...state, step: 'choose', turn: winner, toss: { call, turned: tiles.slice(0, deciding + 1), winner } };
}

/** Takes the tile at one edge of a column, and hands it to whoever collects its rank. */
function turnTile(state: Boards, seat: Seat, column: number, edge: Edge): Boards {
  const board = state.boards[seat];
  const { card } = cellAt(board[column], edge);
  return {
    ...state,
    step: 'push',
    turn: state.sets?.indexOf(setOf(card)) ?? null,
    turned: { card, seat, column, edge },
    boards: replaced(state.boards, seat, replaced(board, column, withoutEdge(board[column], edge))),
  };
}

function push(state: Boards, seat: Seat): Boards {
  const card = state.turned?.card;
  const feed = state.feeds[seat];
  if (!card || !feed) throw new RangeError('nothing can be pushed yet');
  const column = columnFor(card);
  const cells = withCard(state.boards[seat][column], feed, card);
  const board = replaced(state.boards[seat], column, cells);
  const pushed = { ...state, turned: null, placed: card, boards: replaced(state.boards, seat, board) };

  const next: Boards =
    cells.length > ROWS ? turnTile(pushed, seat, column, oppositeEdge(feed)) : { ...pushed, step: 'reveal' };
  return placedOn(board) === COLUMNS * ROWS ? { ...next, turn: null } : next;
}

export function play(state: Boards, move: MatchGameMove, shuffle: Shuffle): Boards {
  const seat = state.turn ?? 0;
  switch (move.kind) {
    case 'call':
      return toss(state, move.colour, shuffle);
    case 'choose': {
      const other = move.set === 'higher' ? 'lower' : 'higher';
      return { ...state, step: 'feed', sets: replaced<RankSet>([other, other], seat, move.set) };
    }
    case 'feed': {
      const feeds = replaced(state.feeds, seat, move.edge);
      return { ...state, step: feeds.includes(null) ? 'feed' : 'reveal', turn: opponentOf(seat), feeds };
    }
    case 'reveal':
      return { ...turnTile(state, seat, move.column, move.edge), gap: move.edge, placed: null };
    case 'push':
      return push(state, seat);
  }
}
