import { cantonSlots } from '../../../games/canton/picking.ts';
import type { CantonMove, CantonView } from '../../../games/canton/rules.ts';
import { upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import type { Drawing } from '../drawing.ts';
import { playedOnRow } from '../shared/row-picture.ts';
import { CantonTable, FEWEST_CANTON_ROWS } from './Table.tsx';

export const cantonDrawing: Drawing<CantonView, CantonMove> = {
  newRenderer: () => ({ Draw: CantonTable, fewestRows: () => FEWEST_CANTON_ROWS, slots: cantonSlots }),
  rows: () => 19,
  emblem: () => beside([upright(6, 2, 'pips'), ['+'], upright(3, 1, 'pips'), ['= 12']], 1),
  illustrate: ({ table }, move, _after, t) => playedOnRow(t, table.row, move),
};
