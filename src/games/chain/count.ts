import { isDouble } from '../../core/tiles/domino.ts';
import { type Arm, type Chain, openArms, openNumber, tipOf } from './chain.ts';

/** What one end adds to the count: its open half, both halves of a double, or nothing if the arm is not yet started. */
export function armCount(chain: Chain, arm: Arm): number {
  const tip = tipOf(chain, arm);
  if (!tip) return 0;
  // A lone double is both ends at once, and each has one half of it.
  return isDouble(tip) && chain.before ? tip.pips : openNumber(chain, arm);
}

export function countOf(chain: Chain): number {
  let count = 0;
  for (const arm of openArms(chain)) count += armCount(chain, arm);
  return count;
}

/** The terms of the count, for the arms that have a tile. */
export const countTerms = (chain: Chain): number[] =>
  openArms(chain).flatMap((arm) => (tipOf(chain, arm) ? armCount(chain, arm) : []));
