import { leadOf } from '../../core/game/game.ts';
import type { Match } from '../../core/match/match.ts';
import { roundsOf } from '../../core/match/rounds-played.ts';

/** A match from the player's chair. It names no tile. */
export interface MatchResult {
  readonly verdict: 'won' | 'drew' | 'lost';
  readonly score: number;
  /** The best of the other sides'. */
  readonly rival: number;
  /** The lead from each round. */
  readonly rounds: number[];
}

export function resultIn(match: Match): MatchResult {
  const { game, options } = match;
  const { scores } = match.view(null);
  const lead = leadOf(game, options, scores, 0);
  return {
    verdict: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drew',
    score: scores[0],
    rival: scores[0] + (game.lowWins ? lead : -lead),
    rounds: roundsOf(match).map(({ gains }) => leadOf(game, options, gains, 0)),
  };
}
