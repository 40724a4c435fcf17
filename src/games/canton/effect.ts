import { rowAfterDiscard, rowAfterMeld } from '../shared/row.ts';
import { type CantonMove, type CantonState, meldPoints } from './rules.ts';

/** Only a tile's pips matter in Canton, and a row plays like its mirror image. */
export function cantonEffect(table: CantonState, move: CantonMove): string {
  const row = move.kind === 'discard' ? rowAfterDiscard(table.row, move.tile, move.end) : rowAfterMeld(table.row, move);
  const totals = row.map(({ pips }) => pips);
  return `${meldPoints(table, move)} ${move.tile.pips} ${[totals.join(), totals.reverse().join()].sort()[0]}`;
}
