import type { Options } from '../../core/game/options.ts';
import type { Hand, PublicState, RoundView } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { range, sum } from '../../core/util/lists.ts';
export type FootOptions = Options & {
  readonly rounds: number;
  readonly set: number;
  readonly hand: number;
  readonly arms: number;
  readonly doubleBlank: number;
};

export type FootMove =
  | {
      readonly kind: 'play';
      readonly tile: Domino /** Null only where it was left unsaid. */;
      readonly on: number | null;
    }
  | { readonly kind: 'draw' | 'knock'; readonly tile: null; readonly on: null };

export const DRAW_ONE: FootMove = { kind: 'draw', tile: null, on: null };
export const KNOCK_ONCE: FootMove = { kind: 'knock', tile: null, on: null };

export const TOES = 3;

/** The last tile that was laid, on top of the ones before it. */
export interface Placed {
  readonly tile: Domino;
  readonly on: number;
  readonly before: Placed | null;
}

/** A double that must take more tiles before anything else is played: the engine, or a foot. */
export interface Foot {
  readonly number: number;
  readonly needs: number;
}

export interface FootState extends PublicState {
  readonly options: FootOptions;
  readonly engine: Domino;
  readonly newest: Placed | null;
  /** By number: how many open ends show it. */
  readonly ends: readonly number[];
  readonly foot: Foot | null;
  /** A bit for each number that can be played on now. */
  readonly open: number;
  /** A bit for each number whose double is on the table. */
  readonly doubles: number;
  /** By number: how many of the tiles that show it are not yet on the table. */
  readonly unlaid: readonly number[];
  /** Whether the seat on turn has just drawn. */
  readonly drew: boolean;
  readonly boneyard: number;
  /** For each seat, a bit for every number that it was last seen to be without. */
  readonly lacks: readonly number[];
}

export type FootView = RoundView<FootState>;

export const isOpen = ({ open }: FootState, number: number): boolean => (open & (1 << number)) !== 0;

export const openNumbers = (table: FootState): number[] =>
  range(table.options.set + 1).filter((number) => isOpen(table, number));

/** What a tile costs if it is left in a hand. */
export const penaltyOf = ({ doubleBlank }: FootOptions, tile: Domino): number => tile.pips || doubleBlank;

export const penaltyIn = (options: FootOptions, hand: Hand): number =>
  sum(hand.map((tile) => penaltyOf(options, tile)));
