import type { Seat } from '../games/game.ts';
import type { HandMove, PublicState, RoundView } from '../games/rounds.ts';
import { mean, standardError } from '../util/statistics.ts';
import { evaluate, lead } from './search/evaluation.ts';
import type { HandTurn } from './search/evidence.ts';
import { Search } from './search/search.ts';
import type { Adviser, Judgement } from './strategy.ts';
import type { Tactics } from './tactics/tactics.ts';

const TRIALS = 12;
/** In standard errors. */
const BEYOND_NOISE = 3;
/** As a share of a round's swing: anything smaller is within what the search's own play could get wrong. */
const SMALLEST_MISTAKE = 1 / 25;

export const clearlyAboveZero = (samples: readonly number[]): boolean =>
  mean(samples) > BEYOND_NOISE * standardError(samples);

/**
 * The points that `played` gave up, or null if that is within the noise. The deals are fresh ones, since a move that
 * won the race on some deals would look too good on those same deals.
 */
function pointsLost(search: Search, tactics: Tactics, seat: Seat, best: HandMove, played: HandMove): number | null {
  const points: number[] = [];
  const chances: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const pairs: PublicState[][] = [];
    search.batch([best, played], tactics.budget / TRIALS, (endings) => pairs.push(endings));
    const gap = (measure: typeof lead): number =>
      mean(pairs.map((pair) => measure(tactics, pair[0], seat) - measure(tactics, pair[1], seat)));
    points.push(gap(lead));
    chances.push(gap(evaluate));
  }
  return clearlyAboveZero(points) && clearlyAboveZero(chances) ? mean(points) : null;
}

function judge(turn: HandTurn, played: HandMove, tactics: Tactics): Judgement<HandMove> {
  const { seat, view } = turn;
  const search = new Search(turn, tactics);
  const move = search.bestMove();
  if (tactics.effect(view.table, move) === tactics.effect(view.table, played)) {
    return { verdict: 'best', better: null, missed: null };
  }
  const missed = tactics.missedChance?.(view, played) ?? null;
  const points = pointsLost(search, tactics, seat, move, played);
  if (points === null || points < SMALLEST_MISTAKE * tactics.swing(view.options))
    return { verdict: 'fine', better: null, missed };
  return { verdict: 'mistake', better: { move, reason: tactics.reason(view, move), points }, missed };
}

export function adviserFor(tactics: Tactics): Adviser<RoundView, HandMove> {
  return {
    isDecision: ({ view, legal }) => new Set(legal.map((move) => tactics.effect(view.table, move))).size > 1,
    hint(turn) {
      const move = new Search(turn, tactics).bestMove();
      return { move, reason: tactics.reason(turn.view, move) };
    },
    judge: (turn, played) => judge(turn, played, tactics),
  };
}
