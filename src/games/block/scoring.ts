import { pipsIn } from '../../tiles/domino.ts';
import { allBest, range, sum } from '../../util/lists.ts';
import type { Seat } from '../game.ts';
import type { Hand } from '../rounds.ts';
import { type BlockOptions, sideOf } from './options.ts';

export interface Outcome {
  readonly kind: 'chip-out' | 'stalemate';
  /** The winning side; null when sides tie in a stalemate. */
  readonly winner: number | null;
  readonly points: number;
  /** The pips left with each side. */
  readonly pips: readonly number[];
}

function pipsBySide(options: BlockOptions, hands: readonly Hand[]): number[] {
  const pips: number[] = [];
  for (let seat = 0; seat < hands.length; seat++) {
    const side = sideOf(options, seat);
    pips[side] = (pips[side] ?? 0) + pipsIn(hands[seat]);
  }
  return pips;
}

function won(options: BlockOptions, kind: Outcome['kind'], winner: number, pips: readonly number[]): Outcome {
  const own = pips[winner];
  const against = sum(pips) - own;
  const points = kind === 'chip-out' ? against : against - own;
  return { kind, winner, points: options.scoring === 'games' ? 1 : points, pips };
}

/** The outcome if `seat` has just taken its side out. */
export function chipOut(options: BlockOptions, hands: readonly Hand[], seat: Seat): Outcome | null {
  if (hands[seat].length > 0) return null;
  const side = sideOf(options, seat);
  const partnerPlaysOn =
    options.chipOut === 'both' && hands.some((hand, other) => hand.length > 0 && sideOf(options, other) === side);
  return partnerPlaysOn ? null : won(options, 'chip-out', side, pipsBySide(options, hands));
}

export function stalemate(options: BlockOptions, hands: readonly Hand[]): Outcome {
  const pips = pipsBySide(options, hands);
  const lightest = allBest(range(pips.length), (side) => -pips[side]);
  if (lightest.length > 1) return { kind: 'stalemate', winner: null, points: 0, pips };
  return won(options, 'stalemate', lightest[0], pips);
}

export function scoresAfter(options: BlockOptions, scores: readonly number[], { winner, points }: Outcome): number[] {
  return scores.map((score, seat) => (sideOf(options, seat) === winner ? score + points : score));
}
