import type { Seat } from '../../core/game/game.ts';
import type { HandMove, Round } from '../../core/game/rounds.ts';
import type { Rng } from '../../core/tiles/shuffle.ts';
import type { Tactics } from '../tactics.ts';
import { evaluate } from './evaluation.ts';
import type { Plan } from './plans.ts';
import { playPlan } from './plans.ts';
import type { Determinization } from './sampler.ts';
import { moveInStyle, type Style } from './styles.ts';
import type { Work } from './work.ts';

interface Solution {
  readonly round: Round;
  readonly worth: number;
}

/** Plays imagined rounds on the real rules, for one seat. */
export class Playout {
  constructor(
    private readonly tactics: Tactics,
    private readonly seat: Seat,
    private readonly work: Work,
    /** How many times the turn may pass before a playout stops. */
    private readonly horizon: number,
  ) {}

  /** The round at its end, or at the horizon, if `plan` is played in `sample`. */
  run({ round, styles }: Determinization, plan: Plan, rng: Rng): Round {
    return this.playOn({ round: playPlan(this.tactics, round, plan), styles }, rng, this.horizon);
  }

  playOn({ round: start, styles }: Determinization, rng: Rng, horizon = Number.POSITIVE_INFINITY): Round {
    const { tactics } = this;
    let round = start;
    let lastMover = this.seat;
    let passes = 0;

    for (let seat = round.table.turn; seat !== null; seat = round.table.turn) {
      if (seat !== lastMover && ++passes > horizon) break;
      if (this.worthSolving(round)) return this.solve(round, styles, -1, 1).round;
      const { table } = round;
      const hand = round.hands[seat];
      const moves = tactics.rules.moves(table, hand);
      this.work.consider(hand, moves);
      round = tactics.rules.play(
        round,
        moves.length > 1 ? moveInStyle(tactics, styles[seat], table, hand, moves, rng) : moves[0],
      );
      lastMover = seat;
    }
    return round;
  }

  private worthSolving(round: Round): boolean {
    let tiles = 0;
    for (const hand of round.hands) tiles += hand.length;
    return tiles <= this.tactics.solvedFrom && !this.tactics.drawsLeft(round);
  }

  /** The greediest moves first, since alpha-beta then cuts sooner. A greedy player considers no others. */
  private movesToTry({ table, hands }: Round, seat: Seat, style: Style): readonly HandMove[] {
    const moves = this.tactics.rules.moves(table, hands[seat]);
    this.work.consider(hands[seat], moves);
    if (moves.length === 1) return moves;
    const gain = (move: HandMove): number => this.tactics.gain(table, move, hands[seat]);
    const inOrder = moves.toSorted((a, b) => gain(b) - gain(a));
    return style === 'greedy' ? inOrder.filter((move) => gain(move) === gain(inOrder[0])) : inOrder;
  }

  /** Best play with every hand open, by alpha-beta search. All the other sides are taken to play against ours. */
  private solve(round: Round, styles: readonly Style[], floor: number, ceiling: number): Solution {
    const { table } = round;
    const { rules } = this.tactics;
    if (table.turn === null) return { round, worth: evaluate(this.tactics, table, this.seat) };

    const ours = rules.sideOf(table.options, table.turn) === rules.sideOf(table.options, this.seat);
    let chosen: Solution = { round, worth: ours ? -1 : 1 };
    let low = floor;
    let high = ceiling;
    for (const move of this.movesToTry(round, table.turn, styles[table.turn])) {
      const solution = this.solve(rules.play(round, move), styles, low, high);
      if (ours ? solution.worth > chosen.worth : solution.worth < chosen.worth) chosen = solution;
      if (ours) low = Math.max(low, solution.worth);
      else high = Math.min(high, solution.worth);
      if (low >= high) break;
    }
    return chosen;
  }
}
