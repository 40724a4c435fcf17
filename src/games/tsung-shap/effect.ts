import { namesOf } from '../../core/tiles/tile.ts';
import { pointsFor, rowAfter, type TsungShapMove, type TsungShapState } from './rules.ts';

/** A row and its mirror image play alike. */
export function tsungShapEffect(table: TsungShapState, move: TsungShapMove): string {
  const row = namesOf(rowAfter(table, move));
  return `${move.kind} ${pointsFor(table, move)} ${[row.join(), row.reverse().join()].sort()[0]}`;
}
