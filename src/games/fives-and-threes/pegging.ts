import type { Seat } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { range, sum } from '../../core/util/lists.ts';
import { countOf } from '../chain/count.ts';
import { inPairs, seatsOf, sideOf } from '../chain/options.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWith } from '../chain/state.ts';
import { fivesAndThreesIn, pegged } from './index.ts';

/** No two ends of a double-six set make 21. */
export const SCORING_COUNTS = [3, 5, 6, 9, 10, 12, 15, 18, 20];

/** What a move is worth before the target is thought of. */
export function earned({ table, options, handSizes }: ChainView, { tile, end }: ChainMove): number {
  if (!tile) return 0;
  const seat = mover(table);
  const side = options.chipOut === 'both' ? seatsOf(options, sideOf(options, seat)) : [seat];
  return (
    fivesAndThreesIn(countOf(chainWith(table, tile, end))) + Number(sum(side.map((each) => handSizes[each])) === 1)
  );
}

export const pegs = (view: ChainView, move: ChainMove): number =>
  pegged(view.table, mover(view.table), earned(view, move));

export const overshoots = (view: ChainView, move: ChainMove): boolean => earned(view, move) > pegs(view, move);

/** One seat of each side. */
export const peggers = ({ options }: ChainView): Seat[] => range(inPairs(options) ? 2 : options.players);

/** The counts that would score exactly what a seat needs, without and with the point for chipping out. */
export interface Finishes {
  readonly counts: readonly number[];
  readonly countsChippingOut: readonly number[];
  /** Whether the point for chipping out is all that is needed. */
  readonly needsOne: boolean;
}

/** How a seat could finish with one move, or null if it could not. */
export function finishes({ options: { target }, scores }: ChainView, seat: Seat): Finishes | null {
  if (target === undefined) return null;
  const needed = target - scores[seat];
  const [counts, countsChippingOut] = [needed, needed - 1].map((points) =>
    SCORING_COUNTS.filter((count) => fivesAndThreesIn(count) === points),
  );
  return counts.length + countsChippingOut.length > 0 ? { counts, countsChippingOut, needsOne: needed === 1 } : null;
}
