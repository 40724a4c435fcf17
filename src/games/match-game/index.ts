import { eachAlone, type Game, type View } from '../../core/game/game.ts';
import { oneOf } from '../../core/game/notation.ts';
import { type Options, playersOption } from '../../core/game/options.ts';
import type { Card } from '../../core/tiles/card.ts';
import { allBest } from '../../core/util/lists.ts';
import type { Edge } from './board.ts';
import { EDGES, placedOn, SETS } from './board.ts';
import { m } from './messages.en.ts';
import {
  BOARD_TILES,
  type Boards,
  COLOURS,
  layBoards,
  legalMoves,
  type MatchGameMove,
  type Progress,
  play,
  refusal,
  TOSS_TILES,
} from './rules.ts';

export interface MatchGameView extends View, Progress {
  /** Each seat's columns, from top to bottom. A face-down tile is null. */
  readonly boards: readonly (readonly (readonly (Card | null)[])[])[];
}

export interface PublishedBoards extends Pick<Progress, 'step' | 'sets' | 'feeds'> {
  readonly turned: string | null;
  readonly boards: readonly (readonly (readonly (string | null)[])[])[];
}

const OPTIONS: Options = { players: 2 };

/** Spanish has one word for "up" and "top". */
const edgeIn = (word: string): Edge | undefined => oneOf(EDGES, { up: 'top', down: 'bottom' }[word] ?? word);

function parseMove([kind, first, second, ...extra]: readonly string[]): MatchGameMove | null {
  if (kind === 'reveal') {
    const edge = edgeIn(second);
    return edge && /^[1-6]$/.test(first ?? '') && extra.length === 0 ? { kind, column: Number(first) - 1, edge } : null;
  }
  if (second !== undefined) return null;
  const colour = oneOf(COLOURS, first);
  const set = oneOf(SETS, first);
  const edge = edgeIn(first);
  if (kind === 'call' && colour) return { kind, colour };
  if (kind === 'choose' && set) return { kind, set };
  if (kind === 'feed' && edge) return { kind, edge };
  return kind === 'push' && first === undefined ? { kind } : null;
}

function writeMove(move: MatchGameMove): string {
  switch (move.kind) {
    case 'call':
      return `call ${move.colour}`;
    case 'choose':
      return `choose ${move.set}`;
    case 'feed':
      return `feed ${move.edge}`;
    case 'reveal':
      return `reveal ${move.column + 1} ${move.edge}`;
    case 'push':
      return 'push';
  }
}

export const matchGame: Game<Options, Boards, MatchGameMove, MatchGameView, PublishedBoards> & {
  readonly id: 'match';
  readonly pureLuck: true;
} = {
  id: 'match',
  name: m.name,
  blurb: m.blurb,
  pureLuck: true,
  lowWins: false,

  options: [playersOption(2, 2, 2)],
  settle: () => OPTIONS,
  sideOf: eachAlone,
  tilesInShuffle: (_options, index) => [BOARD_TILES, TOSS_TILES][index] ?? null,
  cut: { index: 1, turned: ({ toss }) => toss?.turned.length ?? 0 },

  start: (_options, shuffle) => layBoards(shuffle),
  turn: (state) => state.turn,
  legal: legalMoves,
  refusal,
  apply: play,
  winners: ({ boards }) => allBest([0, 1], (seat) => placedOn(boards[seat])),

  view: ({ boards, ...progress }, seat) => ({
    ...progress,
    seat,
    options: OPTIONS,
    round: 1,
    scores: boards.map(placedOn),
    hand: [],
    boards: boards.map((board) => board.map((column) => column.map(({ card, faceUp }) => (faceUp ? card : null)))),
  }),

  concealed: ({ boards }) =>
    boards.map((board, owner) => ({ owner, tiles: board.flat().flatMap(({ card, faceUp }) => (faceUp ? [] : card)) })),

  publish: ({ step, sets, feeds, turned, boards }) => ({
    step,
    sets,
    feeds,
    turned: turned?.card.name ?? null,
    boards: boards.map((board) => board.map((column) => column.map((card) => card?.name ?? null))),
  }),

  notation: ['call red', 'choose higher', 'feed top', 'reveal 3 top', 'push'],
  parseMove,
  writeMove,
};
