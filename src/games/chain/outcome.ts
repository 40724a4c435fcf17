import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { pipsIn } from '../../core/tiles/domino.ts';
import { allBest, best, range, sum } from '../../core/util/lists.ts';
import { type ChainOptions, seatsOf, sideOf } from './options.ts';

export interface Outcome {
  /** With `target`, a score ended the match in mid-round. */
  readonly kind: 'chip-out' | 'stalemate' | 'target';
  /** Who made the last move. */
  readonly by: Seat;
  /** The winning side; null when there is none. */
  readonly winner: number | null;
  /** The seat that won it for them, and opens next under `--opening winner`. */
  readonly leader: Seat | null;
  /** What the end of the round pays the winners. */
  readonly points: number;
  /** How much of that is a bonus for the last tile. */
  readonly bonus?: number;
  /** Whether every score goes back to nought instead. */
  readonly wipes?: boolean;
  /** The pips left with each side. */
  readonly pips: readonly number[];
}

export type Won = Pick<Outcome, 'winner' | 'leader'>;

/** The part of an outcome that each game settles in its own way. */
export type Settlement = Omit<Outcome, 'kind' | 'by' | 'pips'>;

export const NOBODY: Won = { winner: null, leader: null };

export function pipsBySide(options: ChainOptions, hands: readonly Hand[]): number[] {
  const pips: number[] = [];
  for (let seat = 0; seat < hands.length; seat++) {
    const side = sideOf(options, seat);
    pips[side] = (pips[side] ?? 0) + pipsIn(hands[seat]);
  }
  return pips;
}

export const wonBy = (options: ChainOptions, seat: Seat): Won => ({ winner: sideOf(options, seat), leader: seat });

/** The side with the fewest pips, led by its lightest hand. */
export function lightestSide(options: ChainOptions, hands: readonly Hand[], pips: readonly number[]): Won {
  const lightest = allBest(range(pips.length), (side) => -pips[side]);
  if (lightest.length > 1) return NOBODY;
  return wonBy(
    options,
    best(seatsOf(options, lightest[0]), (seat) => -pipsIn(hands[seat])),
  );
}

export const pipsAgainst = (pips: readonly number[], side: number): number => sum(pips) - pips[side];

export function scoresAfter(
  options: ChainOptions,
  scores: readonly number[],
  side: number | null,
  points: number,
): number[] {
  return scores.map((score, seat) => (sideOf(options, seat) === side ? score + points : score));
}
