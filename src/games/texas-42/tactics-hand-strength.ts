import type { Hand } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { domino } from '../../core/tiles/domino.ts';
import { exp } from '../../core/util/exp.ts';
import { sum, times } from '../../core/util/lists.ts';
import { bitsOf, countBits } from '../../search/bits.ts';
import { LOWEST_BID } from './bidding.ts';
import type { FortyTwoOptions } from './state.ts';
import type { Trumps } from './suits.ts';
import { ALL_POINTS, countOf, DOUBLES, FOLLOW_ME, NELLO, suitLed } from './suits.ts';
import { countAmong, suitsUnder, unseenBy } from './tactics-suit-bits.ts';
/** What a bidder counts in a hand, with one declaration in mind. */
export interface Holding {
  readonly trumps: number;
  /** How many of the top trumps are held, without a gap. */
  readonly topTrumps: number;
  /** The trumps outside the hand that outrank its best, and its second best. */
  readonly aboveBest: number;
  readonly aboveSecond: number;
  readonly trumpCountOut: number;
  /** An off is a tile that is no trump, and that its own suit can beat. */
  readonly offs: number;
  /** Offs whose suit's double is not in the hand, to go first. */
  readonly bareOffs: number;
  /** The count outside the hand that could fall on the offs, and the count on the offs themselves. */
  readonly countAtRisk: number;
  readonly countOnOffs: number;
  readonly countOnTrumps: number;
  readonly fewTrumps: number;
  readonly followMe: number;
}

export function holdingOf(hand: Hand, trumps: Trumps): Holding {
  const suits = suitsUnder(trumps);
  const held = bitsOf(hand);
  const out = unseenBy(0, hand);
  const isSuit = trumps !== FOLLOW_ME;
  const holding = {
    trumps: 0,
    topTrumps: 0,
    aboveBest: isSuit ? 7 : 0,
    aboveSecond: isSuit ? 7 : 0,
    trumpCountOut: countAmong(suits.trumps & out),
    offs: 0,
    bareOffs: 0,
    countAtRisk: 0,
    countOnOffs: 0,
    countOnTrumps: countAmong(suits.trumps & held),
    fewTrumps: 0,
    followMe: Number(!isSuit),
  };
  let exposed = 0;
  for (const tile of hand) {
    const suit = suitLed(trumps, tile);
    const above = countBits(suits.above(suit, tile) & out);
    if (suit === trumps) {
      holding.trumps++;
      holding.topTrumps += Number(above === 0);
      holding.aboveSecond = Math.min(holding.aboveSecond, Math.max(holding.aboveBest, above));
      holding.aboveBest = Math.min(holding.aboveBest, above);
    } else if (above > 0) {
      holding.offs++;
      holding.countOnOffs += countOf(tile);
      if (suits.following[suit] & held & (1 << domino(suit, suit).id)) continue;
      holding.bareOffs++;
      exposed |= suits.following[suit];
    }
  }
  holding.countAtRisk = countAmong(exposed & out);
  holding.fewTrumps = Number(isSuit && holding.trumps < 3);
  return holding;
}

/** In log-odds of making the bid. These and the two below are logistic fits, to rounds in which `medium` played every seat. */
const WORTH: Holding = {
  trumps: 0.17,
  topTrumps: 0.17,
  aboveBest: -0.1,
  aboveSecond: -0.14,
  trumpCountOut: -0.04,
  offs: -0.16,
  bareOffs: -0.11,
  countAtRisk: -0.03,
  countOnOffs: -0.03,
  countOnTrumps: 0.02,
  fewTrumps: -0.34,
  followMe: 0.39,
};
/** For each bid from 30 to 42. */
const ODDS_AT = [0.93, 0.68, 0.43, 0.44, 0.4, 0.26, 0.04, -0.16, -0.18, -0.19, -0.22, -0.39, -0.84];
const NELLO_ODDS = { base: 1.2, lowHalves: -0.4, highest: 0.39 };

/** What makes a tile hard to lose a trick with, from 0 to 6. */
const heightOf = (tile: Domino): number => tile.low;

export const nelloHolding = (hand: Hand): typeof NELLO_ODDS => ({
  base: 1,
  lowHalves: sum(hand.map(heightOf)),
  highest: Math.max(...hand.map(heightOf)),
});

function weighed<K extends string>(counts: Readonly<Record<K, number>>, weights: Readonly<Record<K, number>>): number {
  let total = 0;
  for (const key in weights) total += counts[key] * weights[key];
  return total;
}

/** What a hand could make. */
export class HandStrength {
  /** Nello apart. */
  readonly bestTrumps: Trumps;
  /** The most tiles that it has of one number. */
  readonly longest: number;
  /** By declaration. */
  private readonly odds: readonly number[];

  constructor(hand: Hand) {
    const holdings = times(NELLO, (trumps) => holdingOf(hand, trumps));
    this.odds = [...holdings.map((holding) => weighed(holding, WORTH)), weighed(nelloHolding(hand), NELLO_ODDS)];
    this.bestTrumps = this.odds.indexOf(Math.max(...this.odds.slice(0, NELLO)));
    this.longest = Math.max(...holdings.slice(0, DOUBLES).map(({ trumps }) => trumps));
  }

  chanceOfMaking(bid: number, trumps = this.bestTrumps): number {
    const odds = this.odds[trumps] + (trumps === NELLO ? 0 : ODDS_AT[Math.min(bid, ALL_POINTS) - LOWEST_BID]);
    return 1 / (1 + exp(-odds));
  }

  /** With whichever declaration is best, of those that the options allow. */
  chanceWithBid({ nello }: FortyTwoOptions, bid: number): number {
    return Math.max(this.chanceOfMaking(bid), nello && bid >= ALL_POINTS ? this.chanceOfMaking(bid, NELLO) : 0);
  }
}

const kept = new WeakMap<Hand, HandStrength>();

/** One imagined hand is asked about for every bid that is tried. */
export function strengthOf(hand: Hand): HandStrength {
  const strength = kept.get(hand) ?? new HandStrength(hand);
  kept.set(hand, strength);
  return strength;
}
