import type { Hand, HandMove } from '../../core/game/rounds.ts';

/** Effort is counted, never timed, so that a seed fixes a bot's play on every machine. */
export class Work {
  done = 0;

  constructor(private readonly effortOf: (hand: Hand) => number = () => 1) {}

  deal(tiles: number): void {
    this.done += 400 + tiles * 10;
  }

  /** Rating a move takes a look at the whole hand; the constants make a unit cost about the same in every game. */
  consider(hand: Hand, moves: readonly HandMove[]): void {
    this.done += (moves.length + 3) * (hand.length + 10) * (moves.length > 1 ? this.effortOf(hand) : 1);
  }
}
