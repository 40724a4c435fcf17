import type { Seat } from '../../core/game/game.ts';
import type { HandMove, PublicState, Round } from '../../core/game/rounds.ts';
import type { Tactics } from '../tactics.ts';
import type { Allowance } from './allowance.ts';

/** What is known of a position's value, less the lead that had been scored by then. */
interface Bounds {
  low: number;
  high: number;
  /** The index of the move that did best. */
  best: number;
}

/**
 * Perfect play by two players with every hand open: principal variation search, with a transposition table. Values are
 * whole numbers, for `seat`.
 */
export class Solver {
  private readonly known = new Map<string, Bounds>();

  constructor(
    private readonly tactics: Tactics,
    private readonly seat: Seat,
    /** Of a round that is over, or so far of one that is not. */
    private readonly worth: (table: PublicState) => number,
    private readonly allowance: Allowance,
  ) {}

  /** Exact if it is between `floor` and `ceiling`, and otherwise only on the right side of them. */
  value(round: Round, floor = Number.NEGATIVE_INFINITY, ceiling = Number.POSITIVE_INFINITY): number {
    const { table } = round;
    const { rules, positionKey } = this.tactics;
    const sofar = this.worth(table);
    if (table.turn === null) return sofar;
    this.allowance.spend();
    const moves = rules.moves(table, round.hands[table.turn]);
    if (moves.length === 1) return this.value(rules.play(round, moves[0]), floor, ceiling);

    const key = positionKey && `${table.turn} ${positionKey(round)}`;
    const bounds = (key && this.known.get(key)) || {
      low: Number.NEGATIVE_INFINITY,
      high: Number.POSITIVE_INFINITY,
      best: -1,
    };
    if (sofar + bounds.low >= ceiling || bounds.low === bounds.high) return sofar + bounds.low;
    if (sofar + bounds.high <= floor) return sofar + bounds.high;

    const isOurs = table.turn === this.seat;
    let [low, high, value] = [floor, ceiling, Number.NaN];
    for (const index of this.inOrder(round, moves, bounds.best)) {
      const next = rules.play(round, moves[index]);
      // After the first move, a window of one point shows whether another is any better.
      const isScouted = !Number.isNaN(value) && high - low > 1;
      let found = isScouted ? this.value(next, isOurs ? low : high - 1, isOurs ? low + 1 : high) : Number.NaN;
      if (!isScouted || (found > low && found < high)) found = this.value(next, low, high);
      if (!(isOurs ? found <= value : found >= value)) [value, bounds.best] = [found, index];
      if (isOurs) low = Math.max(low, value);
      else high = Math.min(high, value);
      if (low >= high) break;
    }
    if (value > floor) bounds.low = value - sofar;
    if (value < ceiling) bounds.high = value - sofar;
    if (key) this.known.set(key, bounds);
    return value;
  }

  /** A move that keeps the value of a round that is not over. */
  bestMove(round: Round): HandMove {
    const { rules } = this.tactics;
    const { table, hands } = round;
    const moves = rules.moves(table, hands[table.turn ?? 0]);
    const value = this.value(round);
    const keepsIt = (index: number): boolean => {
      const next = rules.play(round, moves[index]);
      return table.turn === this.seat
        ? this.value(next, value - 1, value) >= value
        : this.value(next, value, value + 1) <= value;
    };
    return moves[this.inOrder(round, moves, -1).find(keepsIt) ?? 0];
  }

  /** The likeliest moves first, since the search then cuts sooner. */
  private inOrder({ table, hands }: Round, moves: readonly HandMove[], first: number): number[] {
    const rate = this.tactics.heuristic(table, hands[table.turn ?? 0]);
    const ratings = moves.map((move, index) => (index === first ? Number.POSITIVE_INFINITY : rate(move)));
    return moves.map((_, index) => index).sort((a, b) => ratings[b] - ratings[a]);
  }
}
