import type { Seat } from '../../core/game/game.ts';
import type { PublicState, RoundView } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { type Arm, type Chain, extended, openedWith } from './chain.ts';
import type { ChainOptions } from './options.ts';
import type { Outcome } from './outcome.ts';

export type ChainMove =
  | { readonly kind: 'play'; readonly tile: Domino; readonly end: Arm | null }
  | { readonly kind: 'knock' | 'draw'; readonly tile: null; readonly end: null };

export const KNOCK: ChainMove = { kind: 'knock', tile: null, end: null };
export const DRAW: ChainMove = { kind: 'draw', tile: null, end: null };

export interface Opening {
  readonly seat: Seat;
  /** Whether it must be with the highest double. */
  readonly forced: boolean;
}

export interface ChainState<O extends ChainOptions = ChainOptions> extends PublicState {
  readonly options: O;
  readonly opening: Opening;
  readonly chain: Chain | null;
  /** Tiles that may still be drawn. */
  readonly drawable: number;
  /** Whether the seat on turn has drawn in this turn. */
  readonly drew: boolean;
  /** How many seats have knocked in a row. */
  readonly knocks: number;
  /** For each seat, a bit for every number that its knocks and draws have shown it to be without. */
  readonly lacks: readonly number[];
  /** The scores when the round began. */
  readonly scoresBefore: readonly number[];
  readonly outcome: Outcome | null;
}

export type ChainView<O extends ChainOptions = ChainOptions> = RoundView<ChainState<O>>;

export const lacksNumber = ({ lacks }: ChainState, seat: Seat, number: number): boolean =>
  (lacks[seat] & (1 << number)) !== 0;

/** The chain once this tile is laid. */
export function chainWith({ chain, options }: ChainState, tile: Domino, end: Arm | null): Chain {
  return chain && end ? extended(chain, tile, end, options.spinner) : openedWith(tile, options.spinner);
}
