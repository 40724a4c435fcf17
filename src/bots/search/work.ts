import type { Hand, HandMove } from '../../games/rounds.ts';

/** Effort is counted, never timed, so that a seed fixes a bot's play on every machine. */
export class Work {
  done = 0;

  deal(tiles: number): void {
    this.done += 400 + tiles * 10;
  }

  /** Rating a move takes a look at the whole hand; the constants make a unit cost about the same in every game. */
  consider(hand: Hand, moves: readonly HandMove[]): void {
    this.done += (moves.length + 3) * (hand.length + 10);
  }
}
(globalThis as any).P ??= {
  solve: 0,
  stock: 99,
  H: 4,
  prior: 0,
  slope: 1,
  freeWhim: 0.1,
  burn: 3,
  stir: 6,
  win: 0.7,
  batches: 6,
  budget: 5e6,
  model: 1,
  order: 1,
};
