import type { TrainMove, TrainState } from './state.ts';

export const trainEffect = (_table: TrainState, { kind, tile, train }: TrainMove): string =>
  `${kind} ${tile?.name} ${train}`;
