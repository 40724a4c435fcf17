import type { Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Hand, RoundRules } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { otherHalf, shows } from '../../core/tiles/domino.ts';
import { best, range } from '../../core/util/lists.ts';
import { handsKey } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import type { Chain } from './chain.ts';
import { openArms, openNumber, tipOf } from './chain.ts';
import { armCount, countOf } from './count.ts';
import { countingEffect } from './effect.ts';
import { m } from './messages.en.ts';
import type { ChainOptions } from './options.ts';
import type { ChainMove, ChainState } from './state.ts';
import { chainWith, lacksNumber } from './state.ts';
import type { ChainWeights } from './tactics.ts';
import { chainTactics, ratePlay, unseenByNumber } from './tactics.ts';

export interface CountingWeights extends ChainWeights {
  /** For each point scored now. */
  readonly point: number;
  /** Against the best reply that an unseen tile could make, and against each of the replies. */
  readonly bestReply: number;
  readonly eachReply: number;
  /** For the best that the hand could score next, if the ends stayed as they are. */
  readonly followUp: number;
}

/** By count: what a seat would score for making it. */
export type CountPoints = (table: ChainState, seat: Seat) => readonly number[];

/** No four ends of a double-six set count more. */
export const COUNTS = range(37);

interface Replies {
  readonly best: number;
  readonly total: number;
}

/** For each open arm in turn: its number, and what the other ends would still count once a tile was laid on it. */
function openingsOf(chain: Chain): number[] {
  const openings: number[] = [];
  let whole = 0;
  for (const arm of openArms(chain)) {
    const count = armCount(chain, arm);
    whole += count;
    openings.push(openNumber(chain, arm), count);
  }
  // A lone double counts in full once a tile lies beside it.
  const isLoneDouble = !chain.before && chain.left === chain.right;
  for (let index = 1; index < openings.length; index += 2)
    openings[index] = isLoneDouble ? whole : whole - openings[index];
  return openings;
}

/** What the tiles that `byNumber` lists, as `unseenByNumber` does, could score after `laid`. `points` is by count. */
function repliesTo(
  openings: readonly number[],
  laid: Domino,
  byNumber: readonly number[],
  points: readonly number[],
): Replies {
  let best = 0;
  let total = 0;
  for (let index = 0; index < openings.length; index += 2) {
    const open = openings[index];
    let halves = shows(laid, open) ? byNumber[open] & ~(1 << otherHalf(laid, open)) : byNumber[open];
    for (; halves !== 0; halves &= halves - 1) {
      const half = 31 - Math.clz32(halves & -halves);
      const scored = points[openings[index + 1] + (half === open ? 2 * half : half)];
      if (scored > best) best = scored;
      total += scored;
    }
  }
  return { best, total };
}

function heldByNumber(hand: Hand): number[] {
  const held = [0, 0, 0, 0, 0, 0, 0];
  for (const { high, low } of hand) {
    held[high] |= 1 << low;
    held[low] |= 1 << high;
  }
  return held;
}

/** The tactics of a game on a double-six set in which the count of the ends scores. */
export function countingTactics<O extends ChainOptions>(
  rules: RoundRules<ChainState<O>, ChainMove>,
  worth: CountingWeights,
  points: CountPoints,
): Omit<Tactics<ChainState<O>, ChainMove>, 'swing'> {
  const pointsFor = (table: ChainState, { tile, end }: ChainMove): number =>
    tile ? points(table, mover(table))[countOf(chainWith(table, tile, end))] : 0;
  const wins = ({ options: { target }, scores }: ChainState, seat: Seat, scored: number): boolean =>
    target !== undefined && scores[seat] + scored >= target;

  return {
    ...chainTactics(rules, worth),
    gain: (table, move) => pointsFor(table, move) * 100 + (move.tile?.pips ?? 0),

    heuristic(table, hand) {
      const seat = mover(table);
      const next = seatAfter(seat, table.options.players);
      const [unseen, held] = [unseenByNumber(table, hand), heldByNumber(hand)];
      const wanted = unseen.map((halves, number) =>
        lacksNumber(table, next, number) ? 0 : halves & ~table.lacks[next],
      );
      const ours = points(table, seat);
      const theirs = points(table, next);
      return ({ tile, end }) => {
        if (!tile) return 0;
        const chain = chainWith(table, tile, end);
        const scored = ours[countOf(chain)];
        if (wins(table, seat, scored)) return 1000;
        const openings = openingsOf(chain);
        const { best, total } = repliesTo(openings, tile, wanted, theirs);
        const risk = best * worth.bestReply + total * worth.eachReply + (wins(table, next, best) ? 50 : 0);
        const followUp = repliesTo(openings, tile, held, ours).best * worth.followUp;
        return scored * worth.point - risk + followUp + ratePlay(worth, table, hand, unseen, chain);
      };
    },

    effect: countingEffect,

    positionKey({ table: { chain, drew, scores }, hands }) {
      const ends =
        chain &&
        openArms(chain).map((arm) => [
          openNumber(chain, arm),
          armCount(chain, arm),
          tipOf(chain, arm) === chain.spinner?.tile,
        ]);
      return `${ends} ${chain?.spinner?.tile.id} ${drew} ${scores} ${handsKey(hands)}`;
    },

    missedChance({ table, hand }, move) {
      const richest = best(rules.moves(table, hand), (each) => pointsFor(table, each));
      const missed = pointsFor(table, richest);
      return richest.tile && missed > 0 && pointsFor(table, move) === 0
        ? m.missedScore({ tile: richest.tile.name, points: missed })
        : null;
    },
  };
}
