import type { Rng } from '../core/tiles/shuffle.ts';

export const pickAny = <M>(moves: readonly M[], rng: Rng): M => moves[moves.length > 1 ? rng(moves.length) : 0];

/** The highest-rated move, with ties settled at random. */
export function pickBest<M>(moves: readonly M[], rate: (move: M) => number, rng: Rng): M {
  let choice = moves[0];
  let highest = Number.NEGATIVE_INFINITY;
  let ties = 0;
  for (const move of moves) {
    const rating = rate(move);
    if (rating > highest) {
      highest = rating;
      choice = move;
      ties = 1;
    } else if (rating === highest && rng(++ties) === 0) {
      choice = move;
    }
  }
  return choice;
}

/** A number from 0 up to, but not including, 1. */
export const fraction = (rng: Rng): number => rng(2 ** 24) / 2 ** 24;
