import type { Domino } from '../../tiles/domino.ts';
import type { End } from '../notation.ts';
import type { PublicState, RoundView } from '../rounds.ts';
import type { Chain } from './chain.ts';
import type { BlockOptions } from './options.ts';
import type { Outcome } from './scoring.ts';
export type BlockMove =
  | { readonly kind: 'play'; readonly tile: Domino; readonly end: End | null }
  | { readonly kind: 'knock' | 'draw'; readonly tile: null; readonly end: null };

export interface BlockState extends PublicState {
  readonly options: BlockOptions;
  readonly chain: Chain | null;
  /** Tiles that may still be drawn: always none in Block. */
  readonly drawable: number;
  /** Whether the seat on turn has drawn in this turn. */
  readonly drew: boolean;
  /** For each seat, a bit for every number that its knocks and draws have shown it to be without. */
  readonly lacks: readonly number[];
  readonly outcome: Outcome | null;
}

export type BlockView = RoundView<BlockState>;
