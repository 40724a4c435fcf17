import { leadOf, type Move, type Seat } from '../../core/game/game.ts';
import { type HandMove, type PublicState, type Round, type RoundView, viewOf } from '../../core/game/rounds.ts';
import { sum } from '../../core/util/lists.ts';
import { leadSince, scoresAtTheDeal } from '../sampling/evaluation.ts';
import type { Evidence, HandTurn } from '../sampling/evidence.ts';
import type { Tactics } from '../tactics.ts';
import { type Allowance, within } from './allowance.ts';
import { fittingRounds } from './fitting-rounds.ts';
import { Solver } from './solver.ts';

/** An ending of up to this many tiles is always solved. The limit on its positions is only a guard on the memory. */
const ALWAYS = { tiles: 16, positions: 5_000_000 };
/** A larger one gets this many positions, which cost `hard` about as much as a search by playouts. */
const LARGER = { tiles: 26, positions: 8000 };
const DEALS_TRIED = 2000;
/** More than any round's points. */
const MATCH = 100_000;

/** A move of perfect play, and the mover's own view after it. */
export interface LineStep<M extends Move = Move> {
  readonly seat: Seat;
  readonly move: M;
  readonly after: RoundView;
}

export interface SolvedMove {
  /** The lead from the round, with perfect play on both sides. */
  readonly points: number;
  /** The same, unless a target decides the match first. Moves are ranked by this. */
  readonly worth: number;
  readonly line: readonly LineStep<HandMove>[];
}

/** Two players, where the mover has worked out the other hand, and no draw is in doubt. */
export class OpenEndgame {
  private constructor(
    private readonly turn: HandTurn,
    private readonly tactics: Tactics,
    readonly round: Round,
  ) {}

  /** Null unless the position is such an ending. */
  static of(turn: HandTurn, tactics: Tactics, evidence: Evidence): OpenEndgame | null {
    const { view } = turn;
    if (view.options.players !== 2 || sum(view.handSizes) > LARGER.tiles) return null;
    const [round] = within(DEALS_TRIED, (allowance) => fittingRounds(view, evidence, allowance, 1)) ?? [];
    if (!round || (round.stock.length > 1 && tactics.drawsLeft(round))) return null;
    return new OpenEndgame(turn, tactics, round);
  }

  /** These two are null if the work is too much. */
  bestMove(): HandMove | null {
    return within(this.positions, (allowance) => this.solver(true, allowance).bestMove(this.round));
  }

  solve(moves: readonly HandMove[], effort: number): SolvedMove[] | null {
    const { rules } = this.tactics;
    return within(this.positions * Math.max(1, effort * moves.length), (allowance) => {
      const forTheMatch = this.solver(true, allowance);
      const worths = moves.map((move) => forTheMatch.value(rules.play(this.round, move)));
      const forTheRound = this.turn.view.options.target === undefined ? forTheMatch : this.solver(false, allowance);
      return moves.map((move, index) => ({
        worth: worths[index],
        points: forTheRound.value(rules.play(this.round, move)),
        line: this.lineFrom(move, forTheRound),
      }));
    });
  }

  private get positions(): number {
    return (sum(this.turn.view.handSizes) <= ALWAYS.tiles ? ALWAYS : LARGER).positions;
  }

  private solver(mindsTheTarget: boolean, allowance: Allowance): Solver {
    const { turn, tactics } = this;
    const { seat } = turn;
    const { target = Number.POSITIVE_INFINITY } = turn.view.options;
    const before = scoresAtTheDeal(turn);
    const worth = (table: PublicState): number => {
      const isDecided = mindsTheTarget && table.turn === null && Math.max(...table.scores) >= target;
      const match = isDecided ? MATCH * Math.sign(leadOf(tactics.rules, table.options, table.scores, seat)) : 0;
      return match + leadSince(tactics, before, table, seat);
    };
    return new Solver(tactics, seat, worth, allowance);
  }

  private lineFrom(first: HandMove, solver: Solver): LineStep<HandMove>[] {
    const line: LineStep<HandMove>[] = [];
    for (let { round } = this; round.table.turn !== null; ) {
      const [seat, move] = [round.table.turn, line.length === 0 ? first : solver.bestMove(round)];
      round = this.tactics.rules.play(round, move);
      line.push({ seat, move, after: viewOf(round, this.turn.seat) });
    }
    return line;
  }
}
