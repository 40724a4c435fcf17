import { opponentOf } from '../../core/game/game.ts';
import { mover } from '../../core/game/rounds.ts';
import { domino } from '../../core/tiles/domino.ts';
import { times } from '../../core/util/lists.ts';
import { bitsOf, handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import { kargulEffect } from './effect.ts';
import { charge, farHalf, type KargulMove, type KargulState, kargulRules, type Post, postFor } from './rules.ts';

const NUMBERS = 7;
const BIT = times(NUMBERS, (a) => times(NUMBERS, (b) => bitsOf([domino(a, b)])));

/** These three were fitted over many rounds against `easy`. The first is the chance that an unseen tile is played. */
const REPLY_CHANCE = 0.4;
const NEXT_TURN_WEIGHT = 0.7;
const PIP_KEPT = 0.1;

/** The best that the tiles `held` can do after a post with `near` on their side and `far` over the fence. */
function bestCharge(near: number, far: number, held: number): number {
  for (let half = NUMBERS - 1; half >= 0; half--) if (held & BIT[near][half]) return half;
  for (let half = 0; half < NUMBERS; half++) if (held & BIT[far][half]) return -half;
  return 0;
}

/** What the reply to a post, and our answer to that, are likely to bring. Replies are tried from their best down. */
function outlook(near: number, far: number, seen: number, held: number): number {
  let expected = 0;
  let chance = 1;
  for (let half = NUMBERS - 1; half >= 0; half--) {
    if (seen & BIT[far][half]) continue;
    expected += chance * REPLY_CHANCE * (NEXT_TURN_WEIGHT * bestCharge(half, far, held) - half);
    chance *= 1 - REPLY_CHANCE;
  }
  for (let half = 0; half < NUMBERS; half++) {
    if (seen & BIT[near][half]) continue;
    expected += chance * REPLY_CHANCE * (NEXT_TURN_WEIGHT * bestCharge(near, half, held) + half);
    chance *= 1 - REPLY_CHANCE;
  }
  return expected + chance * NEXT_TURN_WEIGHT * bestCharge(near, far, held);
}

const netCharge = (post: Post, seat: number): number => charge(post, opponentOf(seat)) - charge(post, seat);

const gain = (table: KargulState, move: KargulMove): number =>
  move.kind === 'pass' ? 0 : netCharge(postFor(table, move), mover(table));

export const kargulTactics: Tactics<KargulState, KargulMove> = {
  rules: kargulRules,
  gain,

  heuristic(table, hand) {
    const held = bitsOf(hand);
    let seen = held;
    for (let post = table.fence; post; post = post.before) seen |= BIT[post.halves[0]][post.halves[1]];
    return (move) => {
      if (move.kind === 'pass') return 0;
      const kept = held & ~(1 << move.tile.id);
      return gain(table, move) + outlook(move.home, farHalf(move), seen, kept) - PIP_KEPT * move.tile.pips;
    };
  },
  leeway: 1.2,

  effect: kargulEffect,
  budget: 4_000_000,
  solvedFrom: 8,
  positionKey: ({ table, hands }) => `${table.fence?.halves} ${handsKey(hands)}`,
  drawsLeft: () => false,
  swing: () => 14,
  calibration: { slope: 0.95, shift: -0.3 },
};
