import type { Game } from '../../core/game/game.ts';
import type { HandMove, RoundView } from '../../core/game/rounds.ts';
import { best } from '../../core/util/lists.ts';
import { tacticsOf } from '../../games/strategies.ts';
import type { Analysis } from '../../search/analysis/analyse.ts';

/**
 * Of these ranks, the moves that a player would be drawn to in place of the best: the runner-up, a club player's choice,
 * and a beginner's if it gains more at once than the best does.
 */
export function temptingRanks(
  game: Game,
  view: RoundView,
  analysis: Analysis<HandMove>,
  ranks: readonly number[],
): number[] {
  const tactics = tacticsOf(game);
  if (!tactics || ranks.length === 0) return [];
  const rate = tactics.heuristic(view.table, view.hand);
  const gain = (rank: number): number => tactics.gain(view.table, analysis[rank].move, view.hand);
  const [sensible, greedy] = [best(ranks, (rank) => rate(analysis[rank].move)), best(ranks, gain)];
  return gain(greedy) > gain(0) ? [ranks[0], sensible, greedy] : [ranks[0], sensible];
}
