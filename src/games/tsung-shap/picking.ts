import type { Picker } from '../shared/picking.ts';
import type { TsungShapMove, TsungShapView } from './rules.ts';

export const tsungShapPicker: Picker<TsungShapView, TsungShapMove> = {
  hasOneSlot: true,
  // There is no tile to pick, so a capture must be picked instead.
  slots: (_view, legal) =>
    legal.length > 0 ? [legal.toSorted((a, b) => Number(b.kind === 'discard') - Number(a.kind === 'discard'))] : [],
};
