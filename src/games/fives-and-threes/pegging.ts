import type { Seat } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { listed } from '../../core/language/english.ts';
import { range, sum } from '../../core/util/lists.ts';
import { countOf } from '../chain/count.ts';
import { inPairs, seatsOf, sideOf } from '../chain/options.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWith } from '../chain/state.ts';
import { fivesAndThreesIn, pegged } from './index.ts';

/** No two ends of a double-six set make 21. */
const SCORING_COUNTS = [3, 5, 6, 9, 10, 12, 15, 18, 20];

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

/** The counts that would score exactly what a seat needs, with or without the point for chipping out. */
export function finishes({ options: { target }, scores }: ChainView, seat: Seat): string {
  if (target === undefined || scores[seat] === target) return '';
  const needed = target - scores[seat];
  const counts = (points: number): string =>
    listed(
      SCORING_COUNTS.filter((count) => fivesAndThreesIn(count) === points),
      'or',
    );
  const out =
    needed === 1 ? 'chipping out with no score' : counts(needed - 1) && `chipping out on ${counts(needed - 1)}`;
  return [counts(needed) && `a count of ${counts(needed)}`, out].filter(Boolean).join(', or ');
}
