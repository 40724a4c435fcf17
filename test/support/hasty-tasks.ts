// What the threads of the hasty program run: the same searches, on a share of the budget.
import { huntPuzzle as hunt } from '../../src/node/tasks.ts';
import { HASTY_SHARE, scaleBudgets } from './scale-budgets.ts';

export * from '../../src/node/tasks.ts';

scaleBudgets(HASTY_SHARE);

/** On a small budget few moves are clearly best, so the hunt would take longer. */
export function huntPuzzle(task) {
  scaleBudgets(1 / HASTY_SHARE);
  try {
    return hunt(task);
  } finally {
    scaleBudgets(HASTY_SHARE);
  }
}
