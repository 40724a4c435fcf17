import { GAMES } from '../../src/games/catalogue.ts';
import { tacticsOf } from '../../src/games/strategies.ts';

/** How much of each budget the hasty program has. A power of two, so that scaling back is exact. */
export const HASTY_SHARE = 1 / 16;

export function scaleBudgets(factor) {
  for (const tactics of GAMES.flatMap((game) => tacticsOf(game) ?? [])) tactics.budget *= factor;
}
