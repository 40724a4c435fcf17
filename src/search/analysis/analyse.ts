import type { Move } from '../../core/game/game.ts';
import { sidesOf } from '../../core/game/game.ts';
import type { HandMove, PublicState, Round, RoundView } from '../../core/game/rounds.ts';
import { hashSeed, rngFor } from '../../core/match/move-rng.ts';
import type { Rng } from '../../core/tiles/shuffle.ts';
import { clamp, replaced, sum, without } from '../../core/util/lists.ts';
import { mean, standardError } from '../../core/util/statistics.ts';
import type { LineStep, SolvedMove } from '../endgame/open-endgame.ts';
import { OpenEndgame } from '../endgame/open-endgame.ts';
import { Proof } from '../endgame/proof.ts';
import { pickAny } from '../pick.ts';
import { evaluate, leadSince, scoresAtTheDeal, winShare } from '../sampling/evaluation.ts';
import type { HandTurn } from '../sampling/evidence.ts';
import type { Determinization } from '../sampling/sampler.ts';
import { candidates, Search } from '../sampling/search.ts';
import type { Tactics } from '../tactics.ts';
import { calibrated } from './calibration.ts';
import type { Forecast } from './forecast.ts';
import { Forecaster } from './forecast.ts';

/** What one move is likely to bring. */
export interface Prospect<M extends Move = Move> {
  readonly move: M;
  /** The chance that the mover's side gains most in this round, with a tie as half. */
  readonly winChance: number;
  /** That side's expected lead from the round. */
  readonly points: number;
  /** Whether the best move beats it by more than the noise, and by enough to matter. */
  readonly clearlyWorse: boolean;
  /** Whether the result holds against every defence, in every deal that fits. Only then is the chance 0 or 1. */
  readonly proved: boolean;
  /** Where the ending is solved: the move, and perfect play after it. `points` is then exact. */
  readonly line?: readonly LineStep[];
  readonly forecast: Forecast;
}

/** One move for each different effect, best first. */
export type Analysis<M extends Move = Move> = readonly Prospect<M>[];

/** Where a legal move stands in an analysis. */
export function rankOf<M extends Move>(analysis: Analysis<M>, move: M, effect: (move: M) => string): number {
  return analysis.findIndex((prospect) => effect(prospect.move) === effect(move));
}

/** The analysis with `move` in place of the one of that rank, which has the same effect but may use another tile. */
export function withMove<M extends HandMove>(analysis: Analysis<M>, rank: number, move: M): Analysis<M> {
  const { forecast, move: stated } = analysis[rank];
  if (stated.tile === move.tile) return analysis;
  const kept = (name: string | null): string | null => (name === move.tile?.name ? (stated.tile?.name ?? null) : name);
  const scorers = { followUp: kept(forecast.scorers.followUp), next: kept(forecast.scorers.next) };
  // The line would go on to play the other tile.
  return replaced(analysis, rank, { ...analysis[rank], move, line: undefined, forecast: { ...forecast, scorers } });
}

/** Each starts its sampling afresh, so the spread between them shows the noise. */
const BATCHES = 12;
/** For less work than `hard` does, in which starting afresh would take most of the time. */
const FEW_BATCHES = 4;
/** As a multiple of the work that `hard` puts into a move. */
const USUAL_EFFORT = 3;
/** As a share of that: what is spent on choosing how to go on, after a move that keeps the turn. */
const PLANNING = 1 / 2;
/** In standard errors. */
const BEYOND_NOISE = 3;
/** As a share of a round's swing: anything smaller is within what the search's own play could get wrong. */
const SMALLEST_GAP = 1 / 25;

/** No chance is stated as nearer to a certainty than this, unless it is proved. */
const DOUBT = 0.01;

export const clearlyAboveZero = (samples: readonly number[]): boolean =>
  mean(samples) > BEYOND_NOISE * standardError(samples);

/** One move's results so far. */
class Entry {
  wins = 0;
  points = 0;
  deals = 0;
  /** By batch: the total of what `hard` plays for, which is the match. */
  readonly worth: number[] = [];

  constructor(
    readonly move: HandMove,
    readonly forecaster: Forecaster,
  ) {}
}

/**
 * Where playouts stop at a horizon, one of them is played on, and what it scores from there is added to them all. So
 * the chances are those of whole rounds, and the luck of the later turns still cannot set one move above another.
 */
function finalTables(search: Search, endings: readonly Round[], sample: Determinization, rng: Rng): PublicState[] {
  const unfinished = endings.filter(({ table }) => table.turn !== null);
  if (unfinished.length === 0) return endings.map(({ table }) => table);
  const round = pickAny(unfinished, rng);
  const { scores } = search.playout.playOn({ ...sample, round }, rng).table;
  const later = scores.map((score, seat) => score - round.table.scores[seat]);
  return endings.map(({ table }) =>
    table.turn === null ? table : { ...table, scores: table.scores.map((score, seat) => score + later[seat]) },
  );
}

/** Without the seed, or the order in which the hand was dealt, so that one position always gets one answer. */
function impersonal({ seat, view, history }: HandTurn, { rules }: Tactics): HandTurn {
  const [moves, hand] = [history(), view.hand.toSorted((a, b) => b.id - a.id)];
  const rng = rngFor(hashSeed('analysis'), seat, moves.length);
  return { seat, view: { ...view, hand }, legal: rules.moves(view.table, hand), rng, history: () => moves };
}

/** Evaluates every move in the same imagined deals. */
export function analyse(given: HandTurn, tactics: Tactics, effort = USUAL_EFFORT): Analysis<HandMove> {
  const turn = impersonal(given, tactics);
  const { seat, view, rng } = turn;
  const scoresBefore = scoresAtTheDeal(turn);
  const moves = candidates(turn, tactics);
  // Counting on an opponent's greed may win games, but it would make the chances too hopeful.
  const search = new Search(turn, tactics, 'club');
  const ending = OpenEndgame.of(turn, tactics, search.evidence);
  const solved = ending?.solve(moves, effort);
  if (ending && solved) return exactly(turn, tactics, ending.round, solved);

  const plans = moves.map((move) => search.bestPlan(move, search.budget * effort * PLANNING));
  const entries = plans.map((plan) => new Entry(plan[0], new Forecaster(tactics, turn, plan)));
  const batches = effort < 1 ? FEW_BATCHES : BATCHES;

  for (let batch = 0; batch < batches; batch++) {
    for (const { worth } of entries) worth.push(0);
    search.batch(plans, (search.budget * effort) / batches, (endings, sample) => {
      const tables = finalTables(search, endings, sample, rng);
      for (const [index, entry] of entries.entries()) {
        const points = leadSince(tactics, scoresBefore, tables[index], seat);
        entry.deals++;
        entry.points += points;
        entry.wins += winShare(points);
        entry.worth[batch] += evaluate(tactics, endings[index].table, seat);
        entry.forecaster.add(sample, endings[index], points > 0);
      }
    });
  }
  const proof = new Proof(turn, tactics, search.evidence);
  return ranked(entries, tactics, tactics.swing(view.options)).map((prospect) => {
    const { move, winChance } = prospect;
    const proved = (winChance === 1 && proof.wins(move)) || (winChance === 0 && proof.loses(move));
    const sampled = clamp(winChance, DOUBT, 1 - DOUBT);
    const chance = clamp(trueChance({ ...prospect, winChance: sampled }, view, tactics), DOUBT, 1 - DOUBT);
    return { ...prospect, proved, winChance: proved ? winChance : chance };
  });
}

/** The forecasts of a solved ending are those of its lines. */
function exactly(turn: HandTurn, tactics: Tactics, round: Round, solved: readonly SolvedMove[]): Analysis<HandMove> {
  const inOrder = solved.toSorted((a, b) => b.worth - a.worth || b.points - a.points);
  return inOrder.map(({ points, worth, line }) => {
    const { move } = line[0];
    const forecaster = new Forecaster(tactics, turn, [move]);
    const end = line.reduce((sofar, step) => tactics.rules.play(sofar, step.move), round);
    forecaster.add({ round, styles: ['club', 'club'] }, end, points > 0);
    const { forecast } = forecaster;
    return {
      move,
      points,
      line,
      forecast,
      winChance: winShare(points),
      proved: true,
      clearlyWorse: worth < inOrder[0].worth,
    };
  });
}

/** The last two tiles of a hand, and a move that ends the round, leave the playouts little to be wrong about. */
function trueChance(
  { winChance, forecast }: Prospect,
  { hand, options }: RoundView,
  { calibration, rules }: Tactics,
): number {
  const weight = (1 - forecast.ends) * clamp((hand.length - 2) / 2, 0, 1);
  return calibration ? calibrated(winChance, calibration, sidesOf(rules, options).length, weight) : winChance;
}

/** Of moves that differ only in degree, as bids do, the mildest that is not clearly worse goes first. */
function ranked(entries: readonly Entry[], { areAlike }: Tactics, swing: number): Analysis<HandMove> {
  const byWorth = entries.toSorted((a, b) => sum(b.worth) - sum(a.worth));
  const [top] = byWorth;
  function isClearlyWorse({ wins, points, deals, worth }: Entry): boolean {
    const gaps = top.worth.map((total, batch) => total - worth[batch]);
    const matters = Math.max((top.points - points) / swing, top.wins - wins, sum(gaps) / 2) >= SMALLEST_GAP * deals;
    return matters && clearlyAboveZero(gaps);
  }
  const first = entries.find((entry) => areAlike?.(top.move, entry.move) && !isClearlyWorse(entry)) ?? top;
  return [first, ...without(byWorth, first)].map((entry) => ({
    move: entry.move,
    winChance: entry.wins / entry.deals,
    points: entry.points / entry.deals,
    clearlyWorse: isClearlyWorse(entry),
    proved: false,
    forecast: entry.forecaster.forecast,
  }));
}
