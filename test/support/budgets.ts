import { afterAll, beforeAll } from 'vitest';
import { GAMES, tacticsOf } from '../../src/games/catalogue.ts';

/** For a file whose tests hold however little the search does. */
export function useSmallBudgets() {
  const all = GAMES.flatMap((game) => tacticsOf(game) ?? []);
  const scale = (factor) => () => {
    for (const tactics of all) tactics.budget *= factor;
  };
  beforeAll(scale(1 / 32));
  afterAll(scale(32));
}
