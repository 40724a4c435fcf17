import { opponentOf } from '../../games/game.ts';
import {
  charge,
  farHalf,
  follows,
  type KargulMove,
  type KargulTable,
  kargulRules,
  type Post,
  postFor,
  postsOf,
} from '../../games/kargul/rules.ts';
import { mover } from '../../games/rounds.ts';
import { DOUBLE_SIX, domino } from '../../tiles/domino.ts';
import { times } from '../../util/lists.ts';
import { counted } from '../../util/text.ts';
import { bitsOf } from './bits.ts';
import type { Tactics } from './tactics.ts';

const BIT = times(7, (a) => times(7, (b) => bitsOf([domino(a, b)])));

export const K = { p: 0.4, reply: 1, next: 0.7, pips: -0.1, stuck: 0, leeway: 1.2 };

/** The best net charge that `tiles` can make after a post with `own` on their side and `other` over the fence. */
function bestCharge(own: number, other: number, tiles: number): number {
  for (let half = 6; half >= 0; half--) if (tiles & BIT[own][half]) return half;
  for (let half = 0; half <= 6; half++) if (tiles & BIT[other][half]) return -half;
  return 0;
}

function outlook(near: number, far: number, seen: number, kept: number): number {
  let expected = 0;
  let chance = 1;
  for (let half = 6; half >= 0; half--) {
    if (seen & BIT[far][half]) continue;
    expected += chance * K.p * (K.next * bestCharge(half, far, kept) - K.reply * half);
    chance *= 1 - K.p;
  }
  for (let half = 0; half <= 6; half++) {
    if (seen & BIT[near][half]) continue;
    expected += chance * K.p * (K.next * bestCharge(near, half, kept) + K.reply * half);
    chance *= 1 - K.p;
  }
  return expected + chance * (K.next * bestCharge(near, far, kept) + K.stuck);
}

const netCharge = (post: Post, seat: number): number => charge(post, opponentOf(seat)) - charge(post, seat);

const gain = (table: KargulTable, move: KargulMove): number =>
  move.kind === 'pass' ? 0 : netCharge(postFor(table, move), mover(table));

export const kargulTactics: Tactics<KargulTable, KargulMove> = {
  rules: kargulRules,
  gain,

  judge(table, hand) {
    const held = bitsOf(hand);
    let seen = held;
    for (let post = table.fence; post; post = post.before) seen |= BIT[post.halves[0]][post.halves[1]];
    return (move) => {
      if (move.kind === 'pass') return 0;
      const kept = held & ~(1 << move.tile.id);
      return gain(table, move) + outlook(move.home, farHalf(move), seen, kept) + K.pips * move.tile.pips;
    };
  },
  get leeway() {
    return K.leeway;
  },

  effect: (_table, move) => (move.kind === 'pass' ? 'pass' : `${move.tile.name} ${move.home}`),
  worthSolving: ({ hands }) => hands[0].length + hands[1].length <= (globalThis as any).P.solve,
  swing: () => 14,

  reason({ table, hand }, move) {
    if (move.kind === 'pass') return 'no tile in the hand fits';
    const seat = mover(table);
    const post = postFor(table, move);
    const laid = postsOf(table.fence).map(({ halves }) => domino(...halves));
    const unseen = DOUBLE_SIX.filter((tile) => !hand.includes(tile) && !laid.includes(tile));
    const able = unseen.filter((tile) => follows(post, tile)).length;
    const bill = `costs you ${charge(post, seat)} and them ${charge(post, opponentOf(seat))}`;
    return `${bill}; ${able} of ${counted(unseen.length, 'unseen tile')} can follow`;
  },
};
