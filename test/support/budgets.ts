import { afterAll, beforeAll } from 'vitest';
import { scaleBudgets } from './scale-budgets.ts';

/** For a file or a group whose tests hold however little the search does. */
export function useSmallBudgets(share = 1 / 32) {
  beforeAll(() => scaleBudgets(share));
  afterAll(() => scaleBudgets(1 / share));
}
