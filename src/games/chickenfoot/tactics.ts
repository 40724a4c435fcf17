import { seatAfter } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import { isDouble, otherHalf } from '../../core/tiles/domino.ts';
import { handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import { footEffect } from './effect.ts';
import { footRules } from './rules.ts';
import type { FootMove, FootState } from './state.ts';
import { penaltyOf, TOES } from './state.ts';
/** What a club player values, in pips. The weights were fitted over many rounds against `easy`. */
export const FOOT_WEIGHTS = {
  double: 9,
  /** For each toe that the mover holds for the double, since such a foot is worth saving, and for each unseen one. */
  ownToe: -10,
  unseenToe: 1.8,
  /** For a foot that the next player is known to have no toe for. */
  footLacked: 13,
  /** Against playing one of the last tiles of a number: one whose double is still to come, and any other. */
  toeSpent: -37,
  numberSpent: -2,
  /** For each unseen tile of a number that is played. */
  numberUnseen: 1.5,
  /** For opening a number whose double is in the hand, or unseen. */
  opensOwnDouble: 5.5,
  opensUnseenDouble: -5,
  /** For each tile in the hand that fits a newly open number. */
  opensForUs: 1.3,
  endLacked: 6,
};

function heuristic(table: FootState, hand: Hand): (move: FootMove) => number {
  const worth = FOOT_WEIGHTS;
  const { options, unlaid, ends, doubles } = table;
  const held = unlaid.map(() => 0);
  let ownDoubles = 0;
  for (const { high, low } of hand) {
    if (high === low) ownDoubles |= 1 << high;
    else {
      held[high]++;
      held[low]++;
    }
  }
  const lacked = table.lacks[seatAfter(mover(table), options.players)];
  const unseen = (number: number): number => unlaid[number] - held[number] - ((ownDoubles >> number) & 1);

  function spending(number: number): number {
    const weight = doubles & (1 << number) ? worth.numberSpent : worth.toeSpent;
    return weight / held[number] + worth.numberUnseen * unseen(number);
  }

  /** What it is worth that a number is open, once the tile has gone. */
  function opening(number: number): number {
    const bit = 1 << number;
    const ours = held[number] - 1;
    const double = ownDoubles & bit ? worth.opensOwnDouble : doubles & bit ? 0 : worth.opensUnseenDouble;
    return double + worth.opensForUs * ours + (lacked & bit ? worth.endLacked : 0);
  }

  return ({ tile, on }) => {
    if (!tile || on === null) return 0;
    const penalty = penaltyOf(options, tile);
    if (isDouble(tile)) {
      return (
        penalty +
        worth.double +
        worth.ownToe * Math.min(held[on], TOES) +
        (lacked & (1 << on) ? worth.footLacked : worth.unseenToe * unseen(on))
      );
    }
    const far = otherHalf(tile, on);
    const closes = !table.foot && ends[on] === 1 ? opening(on) : 0;
    return penalty + spending(on) + spending(far) + (ends[far] === 0 ? opening(far) : 0) - closes;
  };
}

export const footTactics: Tactics<FootState, FootMove> = {
  rules: footRules,
  gain: ({ options }, { tile }) => (tile ? penaltyOf(options, tile) : 0),
  heuristic,
  leeway: 6,
  effect: footEffect,

  budget: 9_000_000,
  movesRemembered: 6,
  solvedFrom: 0,
  positionKey: ({ table: { ends, foot, drew }, hands }) =>
    `${ends} ${foot?.number} ${foot?.needs} ${drew} ${handsKey(hands)}`,
  isBlocked: ({ hands }) => hands.every((hand) => hand.length > 0),
  drawsLeft: ({ stock }) => stock.length > 0,
  swing: () => 45,
  calibration: { slope: 0.65, shift: -0.1 },
};
