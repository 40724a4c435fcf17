import type { Dice } from '../tiles/shuffle.ts';

export const pickAny = <M>(moves: readonly M[], dice: Dice): M => moves[moves.length > 1 ? dice(moves.length) : 0];

/** The highest-rated move, with ties settled by the dice. */
export function pickBest<M>(moves: readonly M[], rate: (move: M) => number, dice: Dice): M {
  let choice = moves[0];
  let highest = Number.NEGATIVE_INFINITY;
  let ties = 0;
  for (const move of moves) {
    const rating = rate(move);
    if (rating > highest) {
      highest = rating;
      choice = move;
      ties = 1;
    } else if (rating === highest && dice(++ties) === 0) {
      choice = move;
    }
  }
  return choice;
}

/** A number from 0 up to, but not including, 1. */
export const fraction = (dice: Dice): number => dice(2 ** 24) / 2 ** 24;
