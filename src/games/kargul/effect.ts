import type { KargulMove, KargulState } from './rules.ts';

export const kargulEffect = (_table: KargulState, move: KargulMove): string =>
  move.kind === 'pass' ? 'pass' : `${move.tile.name} ${move.home}`;
