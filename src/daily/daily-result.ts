import { leadOf } from '../games/game.ts';
import type { Match } from '../match/match.ts';
import { roundsOf } from '../match/rounds-played.ts';
import { summaryOf } from '../store/summary.ts';
import type { Daily } from './daily.ts';
import { dailyOf, dailyVariant } from './daily.ts';
import type { HardsGame } from './hards-game.ts';
import { firstTryAt } from './open-daily.ts';

/** A match from the player's chair. It names no tile. */
export interface MatchResult {
  readonly verdict: 'won' | 'drew' | 'lost';
  readonly score: number;
  /** The best of the other sides'. */
  readonly rival: number;
  /** The lead from each round. */
  readonly rounds: readonly number[];
}

export interface DailyResult extends Daily {
  readonly variant: readonly string[];
  readonly own: MatchResult;
  readonly hard: MatchResult;
  /** The try that counts: this one, or an earlier one. */
  readonly counted: (MatchResult & { readonly assisted: boolean }) | null;
}

function resultIn(match: Match): MatchResult {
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

/** Null unless the match is a daily one, and over. */
export function dailyResultIn(match: Match, hardsGame: HardsGame | null): DailyResult | null {
  const daily = dailyOf(match.notes.id);
  if (!daily || !hardsGame || !match.over) return null;
  const first = daily.firstTry ? match : firstTryAt(daily.firstId);
  return {
    ...daily,
    variant: dailyVariant(match.game, match.options),
    own: resultIn(match),
    hard: resultIn(hardsGame.finished()),
    counted: first?.over ? { ...resultIn(first), assisted: summaryOf(first).assisted } : null,
  };
}
