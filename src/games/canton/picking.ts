import { slotsByPoints } from '../shared/picking.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { meldPoints } from './rules.ts';

export const cantonSlots = slotsByPoints(({ table }: CantonView, move: CantonMove) => meldPoints(table, move));
