import { range } from '../../core/util/lists.ts';
import { COLUMNS } from './board.ts';
import type { MatchGameView } from './index.ts';
import type { MatchGameMove } from './rules.ts';

export function matchGameSlots({ step }: MatchGameView, legal: readonly MatchGameMove[]): MatchGameMove[][] {
  if (step !== 'reveal') return legal.map((move) => [move]);
  return range(COLUMNS).map((column) => legal.filter((move) => move.kind === 'reveal' && move.column === column));
}
