import type { Seat } from '../games/game.ts';
import type { HandMove, Table } from '../games/rounds.ts';
import type { Match } from '../match/match.ts';
import { humanSeats } from '../match/seats.ts';
import { range } from '../util/lists.ts';
import { mean, standardError } from '../util/statistics.ts';
import type { HandTurn } from './search/evidence.ts';
import { lead, prospects } from './search/prospects.ts';
import { Search } from './search/search.ts';
import { tacticsFor } from './tactics/index.ts';
import type { Tactics } from './tactics/tactics.ts';

export interface Grade {
  /** The position in which the move was made. */
  readonly position: number;
  readonly round: number;
  readonly seat: Seat;
  readonly played: unknown;
  /** `fine` is not the search's first choice, but too close to it to call. */
  readonly verdict: 'best' | 'fine' | 'mistake';
  /** For a mistake: the better move, why, and the points that it was likely worth. */
  readonly better: { readonly move: unknown; readonly reason: string; readonly points: number } | null;
  readonly missed: string | null;
}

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
async function pointsLost(
  search: Search,
  tactics: Tactics,
  seat: Seat,
  best: HandMove,
  played: HandMove,
): Promise<number | null> {
  const points: number[] = [];
  const chances: number[] = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const pairs: Table[][] = [];
    await search.batch([best, played], tactics.budget / TRIALS, (endings) => pairs.push(endings));
    const gap = (measure: typeof lead): number =>
      mean(pairs.map((pair) => measure(tactics, pair[0], seat) - measure(tactics, pair[1], seat)));
    points.push(gap(lead));
    chances.push(gap(prospects));
  }
  return clearlyAboveZero(points) && clearlyAboveZero(chances) ? mean(points) : null;
}

async function grade(match: Match, position: number, tactics: Tactics): Promise<Grade> {
  const turn = match.turn(position) as HandTurn;
  const { seat, view } = turn;
  const played = match.steps[position].move as HandMove;
  const search = new Search(turn, tactics);
  const move = await search.bestMove();
  const facts = { position, round: view.round, seat, played, missed: tactics.missedChance?.(view, played) ?? null };

  if (tactics.effect(view.table, move) === tactics.effect(view.table, played)) {
    return { ...facts, verdict: 'best', better: null, missed: null };
  }
  const points = await pointsLost(search, tactics, seat, move, played);
  if (points === null || points < SMALLEST_MISTAKE * tactics.swing(view.options)) {
    return { ...facts, verdict: 'fine', better: null };
  }
  return { ...facts, verdict: 'mistake', better: { move, reason: tactics.reason(view, move), points } };
}

/** The seat that was asked for; otherwise the humans, or everyone if only bots played. */
export function seatsToReview({ seats }: Match, asked?: Seat): Seat[] {
  if (asked !== undefined) return [asked];
  const humans = humanSeats(seats);
  return humans.length > 0 ? humans : range(seats.length);
}

/** The positions in which one of the `seats` had a real choice. */
export function decisionsOf(match: Match, seats: readonly Seat[]): number[] {
  const tactics = tacticsFor(match.game);
  if (!tactics) return [];
  return range(match.position).filter((position) => {
    if (!seats.includes(match.steps[position].seat)) return false;
    const { view, legal } = match.turn(position) as HandTurn;
    return new Set(legal.map((move) => tactics.effect(view.table, move))).size > 1;
  });
}

/** Grades each decision by what its seat could know at the time. */
export async function* review(match: Match, decisions: readonly number[]): AsyncGenerator<Grade> {
  const tactics = tacticsFor(match.game);
  if (tactics) for (const position of decisions) yield await grade(match, position, tactics);
}

/** The mistakes, costliest first, and then the chances that were missed at no clear cost. */
export function findings(grades: readonly Grade[]): Grade[] {
  return grades
    .filter(({ better, missed }) => better || missed)
    .sort((a, b) => (b.better?.points ?? 0) - (a.better?.points ?? 0));
}
