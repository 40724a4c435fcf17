import type { Refusal, Seat } from '../../core/game/game.ts';
import { eachAlone, opponentOf } from '../../core/game/game.ts';
import type { Options } from '../../core/game/options.ts';
import type { Hand, PublicState, Round, RoundRules, RoundView } from '../../core/game/rounds.ts';
import { mover, openingScores } from '../../core/game/rounds.ts';
import { CHINESE_SET } from '../../core/tiles/chinese.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { replaced } from '../../core/util/lists.ts';
import type { Meld, MeldShape, Row, RowMove } from '../shared/row.ts';
import {
  meldsOn,
  meldTotal,
  rowAfterDiscard,
  rowAfterMeld,
  rowTooShort,
  tilesTaken,
  wrongTotal,
} from '../shared/row.ts';
import { m } from './messages.en.ts';

export type TsungShapOptions = Options & { readonly first: number; readonly rounds: number };

/** A claim makes the capture that the last discard missed, and uses no tile of the claimer's. */
export type Claim = { readonly kind: 'claim'; readonly tile: null; readonly shape: MeldShape };
export type TsungShapMove = RowMove | Claim;

export interface Capture {
  readonly seat: Seat;
  readonly tiles: readonly Domino[];
  readonly points: number;
}

/** The mover's hand is the one tile that is turned up. The stock is seat 1's face-down stack, and then seat 2's. */
export interface TsungShapState extends PublicState {
  readonly options: TsungShapOptions;
  readonly row: Row;
  readonly turned: Domino | null;
  /** How many tiles each seat has face down. */
  readonly stacks: readonly number[];
  /** The discard that was just made, and the row before it. */
  readonly discarded: { readonly tile: Domino; readonly row: Row } | null;
  readonly captures: readonly Capture[];
}

export type TsungShapView = RoundView<TsungShapState>;

export interface PublishedStacks {
  readonly row: readonly string[];
  readonly turned: string | null;
  readonly stacks: readonly number[];
  readonly discarded: string | null;
  readonly captures: readonly { readonly seat: number; readonly tiles: readonly string[]; readonly points: number }[];
}

export const STACK_SIZE = 16;
export const SWEEP_BONUS = 40;

const isSame = (tile: Domino, end: Domino): boolean => tile === end;

export const capturesFor = (row: Row, tile: Domino): Meld[] => meldsOn(row, [tile], isSame);

export const isSweep = (row: Row, { kind }: MeldShape): boolean => kind === 'triplet' && row.length === 2;

export function capturePoints(row: Row, meld: Meld): number {
  return meld.kind === 'pair' ? 20 * meld.tile.pips : meldTotal(row, meld) + (isSweep(row, meld) ? SWEEP_BONUS : 0);
}

/** The capture that a move makes, and the row that it is made on. Null for a discard. */
export function captureIn(
  { row, discarded }: TsungShapState,
  move: TsungShapMove,
): { readonly row: Row; readonly meld: Meld } | null {
  if (move.kind === 'claim') return discarded && { row: discarded.row, meld: { ...move.shape, tile: discarded.tile } };
  return move.kind === 'discard' ? null : { row, meld: move };
}

export function pointsFor(table: TsungShapState, move: TsungShapMove): number {
  const capture = captureIn(table, move);
  return capture ? capturePoints(capture.row, capture.meld) : 0;
}

export function rowAfter(table: TsungShapState, move: TsungShapMove): Row {
  if (move.kind === 'discard') return rowAfterDiscard(table.row, move.tile, move.end);
  const capture = captureIn(table, move);
  return capture ? rowAfterMeld(capture.row, capture.meld) : table.row;
}

function turnUp(table: TsungShapState, stock: readonly Domino[], seat: Seat): Round<TsungShapState> {
  const top = seat === 0 ? 0 : table.stacks[0];
  const turned = stock[top];
  return {
    table: { ...table, turn: seat, turned, stacks: replaced(table.stacks, seat, table.stacks[seat] - 1) },
    hands: replaced<Hand>([[], []], seat, [turned]),
    stock: stock.toSpliced(top, 1),
  };
}

function refusal(table: TsungShapState, move: TsungShapMove): Refusal | null {
  if (move.tile && move.tile !== table.turned) return notTurned(table);
  const capture = captureIn(table, move);
  if (!capture) return move.kind === 'claim' ? { code: 'no-claim', message: m.nothingToClaim } : null;
  const { row, meld } = capture;
  const fault =
    rowTooShort(row, meld) ?? (meld.kind === 'triplet' ? wrongTotal(row, meld, [10, 20, 30]) : notAPair(row, meld));
  return fault && move.kind === 'claim' ? { code: 'no-claim', message: m.notMissed({ fault: fault.message }) } : fault;
}

function notAPair(row: Row, meld: Meld): Refusal | null {
  const [end] = tilesTaken(row, meld);
  if (end === meld.tile) return null;
  return { code: 'no-match', message: m.notAPair({ end: meld.end, there: end.name, tile: meld.tile.name }) };
}

const notTurned = ({ turned }: TsungShapState): Refusal => ({
  code: 'not-held',
  message: m.notTurned({ turned: turned?.name ?? '' }),
});

export const tsungShapRules: RoundRules<TsungShapState, TsungShapMove, PublishedStacks> = {
  lowWins: false,
  set: () => CHINESE_SET,
  sideOf: eachAlone,
  refusal: (table, _hand, move) => refusal(table, move),
  outOfTurn: notTurned,

  deal(options, previous, shuffle) {
    const number = (previous?.number ?? 0) + 1;
    const scores = openingScores(options, previous);
    const table = {
      options,
      number,
      turn: null,
      scores,
      row: [],
      turned: null,
      stacks: [STACK_SIZE, STACK_SIZE],
      discarded: null,
      captures: [],
    };
    return turnUp(table, shuffle(number - 1, CHINESE_SET), (options.first + number) % 2);
  },

  moves({ row, turned: tile, discarded }) {
    if (!tile) return [];
    const missed = discarded ? capturesFor(discarded.row, discarded.tile) : [];
    const moves: TsungShapMove[] = missed.map(({ tile: _tile, ...shape }) => ({ kind: 'claim', tile: null, shape }));
    moves.push(...capturesFor(row, tile), { kind: 'discard', tile, end: 'left' });
    if (row.length > 0) moves.push({ kind: 'discard', tile, end: 'right' });
    return moves;
  },

  play({ table, hands, stock }, move) {
    const seat = mover(table);
    const capture = captureIn(table, move);
    const points = pointsFor(table, move);
    const after: TsungShapState = {
      ...table,
      scores: replaced(table.scores, seat, table.scores[seat] + points),
      row: rowAfter(table, move),
      discarded: move.kind === 'discard' ? { tile: move.tile, row: table.row } : null,
      captures: capture
        ? [...table.captures, { seat, tiles: [capture.meld.tile, ...tilesTaken(capture.row, capture.meld)], points }]
        : table.captures,
    };
    if (move.kind === 'claim') return { table: after, hands, stock };
    if (table.stacks[seat] === 0)
      return { table: { ...after, turn: null, turned: null, discarded: null }, hands: [[], []], stock };
    return turnUp(after, stock, capture && isSweep(capture.row, capture.meld) ? seat : opponentOf(seat));
  },

  concealed: ({ table: { stacks }, stock }) => [
    { owner: 0, tiles: stock.slice(0, stacks[0]) },
    { owner: 1, tiles: stock.slice(stacks[0]) },
  ],

  publish: ({ row, turned, stacks, discarded, captures }) => ({
    row: namesOf(row),
    turned: turned?.name ?? null,
    stacks,
    discarded: discarded?.tile.name ?? null,
    captures: captures.map(({ seat, tiles, points }) => ({ seat: seat + 1, tiles: namesOf(tiles), points })),
  }),
};
