import type { FortyTwoMove, FortyTwoState } from './state.ts';

export const fortyTwoEffect = (_table: FortyTwoState, move: FortyTwoMove): string =>
  move.kind === 'play' ? move.tile.name : JSON.stringify(move);
