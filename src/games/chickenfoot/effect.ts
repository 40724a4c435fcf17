import type { FootMove, FootState } from './state.ts';

export const footEffect = (_table: FootState, { tile, on }: FootMove): string => `${tile?.name} ${on}`;
