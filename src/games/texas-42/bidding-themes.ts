import type { Hand } from '../../core/game/rounds.ts';
import { counted, listed } from '../../core/language/english.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { LOWEST_BID, lowestBid, marksFor } from './bidding.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { partnerOf, SEATS } from './state.ts';
import type { Trumps } from './suits.ts';
import { ALL_POINTS, countIn, FOLLOW_ME, isTrump, NELLO, plainName, rankIn, suitLed } from './suits.ts';
import { strengthOf } from './tactics-hand-strength.ts';
import { suitsUnder, tilesAmong, unseenBy } from './tactics-suit-bits.ts';

type FortyTwoTheme = Theme<FortyTwoView, FortyTwoMove>;
type FortyTwoPair = Pair<FortyTwoView, FortyTwoMove>;

/** A tile that is no trump, and that a tile outside the hand outranks in the suit that it leads. */
interface Off {
  readonly tile: Domino;
  /** Itself, and the tiles outside the hand that follow it: all whose count its trick could lose. */
  readonly stake: Hand;
}

/** Those that risk most come first. */
function offsIn(hand: Hand, trumps: Trumps): Off[] {
  const [suits, out] = [suitsUnder(trumps), unseenBy(0, hand)];
  return hand
    .filter((tile) => !isTrump(trumps, tile) && suits.above(suitLed(trumps, tile), tile) & out)
    .map((tile) => ({ tile, stake: [tile, ...tilesAmong(suits.following[suitLed(trumps, tile)] & out)] }))
    .sort((a, b) => countIn(b.stake) - countIn(a.stake) || b.tile.id - a.tile.id);
}

/** From the highest down. */
const trumpsIn = (hand: Hand, trumps: Trumps): Domino[] =>
  hand.filter((tile) => isTrump(trumps, tile)).sort((a, b) => rankIn(trumps, b) - rankIn(trumps, a));

const isForNello = ({ hand, options }: FortyTwoView, bid: number): boolean =>
  strengthOf(hand).chanceWithBid(options, bid) > strengthOf(hand).chanceOfMaking(bid);

/** How a regular sizes up a hand for a bid: the trumps, the offs, and the count that each off puts at risk. */
export function appraisal(view: FortyTwoView, bid: number): string {
  const { hand } = view;
  if (isForNello(view, bid))
    return `this is a hand for nello, as every tile has an end of ${Math.max(...hand.map(({ low }) => low))} or less`;
  const trumps = strengthOf(hand).bestTrumps;
  const held = namesOf(trumpsIn(hand, trumps)).join(', ');
  const offs = offsIn(hand, trumps);
  const suit = trumps === FOLLOW_ME ? 'no trumps' : `${plainName(trumps)} as trumps (${held})`;
  if (offs.length === 0) return `with ${suit}, this hand has no offs`;
  if (offs.length === 1)
    return `with ${suit}, the one off is ${offs[0].tile.name}, which risks ${countIn(offs[0].stake) || 'no'} count`;
  const risks = offs.map(({ tile, stake }) => `${tile.name} (${countIn(stake) || 'none'})`);
  return `with ${suit}, the offs and the count that each risks are ${listed(risks)}`;
}

/** By who holds the bid: the chance of making one from which it may be worth more than a pass. Just above it, either may be. */
const WORTH_A_BID = { nobody: 0.4, opponent: 0.33, partner: 0.45 };

function margin({ view, seat }: FortyTwoPair, bid: number): number {
  const { contract, options } = view.table;
  const holder = !contract ? 'nobody' : contract.seat === partnerOf(seat) ? 'partner' : 'opponent';
  return strengthOf(view.hand).chanceWithBid(options, bid) - WORTH_A_BID[holder];
}

const toSpare = (bid: number): number => Math.max(0, ALL_POINTS - bid);

/** Why a bid is better than a `lower` one. False if it gains nothing. */
function aboveTheLowest({ view, opponents: [next] }: FortyTwoPair, bid: number, lower: number): Fact | false {
  const { table, options } = view;
  const hand = appraisal(view, bid);
  if (marksFor(bid) > marksFor(lower))
    return () =>
      options.scoring === 'marks'
        ? `${hand}. Making ${bid} wins ${marksFor(bid)} marks, and making ${lower} only ${marksFor(lower)}`
        : `${hand}. Making ${bid} scores ${bid}, and making ${lower} at most ${Math.max(lower, ALL_POINTS)}`;
  if (isForNello(view, bid)) return () => `${hand}. Nello needs a bid of 42`;
  return (
    table.calls.length < SEATS - 1 &&
    (({ names }) =>
      `${hand}. Bid ${bid}, not ${lower}, as ${names.mid(next)} has yet to call, and would then need more than ${bid}`)
  );
}

function whyBid(pair: FortyTwoPair, bid: number): Fact | false {
  const { view, seat } = pair;
  const { contract } = view.table;
  const lowest = lowestBid(view.table);
  if (margin(pair, bid) < 0) return false;
  if (bid > lowest) return aboveTheLowest(pair, bid, lowest);
  const hand = appraisal(view, bid);
  if (!contract) return () => `${hand}. That is worth ${bid}, which can afford to lose ${toSpare(bid)} points`;
  return ({ names }) =>
    contract.seat === partnerOf(seat)
      ? `${hand}. That is strong enough to take the bid from ${names.whose(seat)} partner`
      : `${hand}. That is worth ${bid}, to keep ${names.mid(contract.seat)} from naming trumps`;
}

function whyPass(pair: FortyTwoPair, bid: number): Fact | false {
  const { view, seat } = pair;
  const { contract } = view.table;
  if (margin(pair, bid) > 0.15) return false;
  const hand = appraisal(view, bid);
  if (contract?.seat === partnerOf(seat))
    return ({ names }) => `${hand}. That is no reason to outbid ${names.whose(seat)} partner's ${contract.bid}`;
  return () =>
    bid < ALL_POINTS
      ? `${hand}. That is too weak for ${bid}, which can afford to lose only ${counted(toSpare(bid), 'point')}`
      : `${hand}. That is too weak for ${bid}, which cannot afford one trick going wrong`;
}

function howHigh(pair: FortyTwoPair, better: number, other: number): Fact | false {
  const { hand, options } = pair.view;
  const chance = (bid: number): number => strengthOf(hand).chanceWithBid(options, bid);
  if (better > other)
    return chance(better) >= 0.5 && chance(other) - chance(better) < 0.15 && aboveTheLowest(pair, better, other);
  if (better >= Math.min(other, ALL_POINTS) || chance(better) - chance(other) < 0.1) return false;
  return () =>
    `${appraisal(pair.view, better)}. A bid of ${better} can afford to lose ${counted(toSpare(better), 'point')}, and ${other} can afford ${toSpare(other) || 'none'}`;
}

export const bidWhatYouHold: FortyTwoTheme = {
  id: 'bid-your-hand',
  name: 'Bid what you hold',
  lesson:
    'Find your longest number, then your offs: the other tiles that can lose a trick, with the count that may fall on each. Three or four trumps with the double, and one or two offs, are worth 30 or 31. With much less, pass. Go higher only to shut out a later bidder, or with a hand that can hardly lose a trick.',
  fact(pair) {
    const { better, other } = pair;
    if (better.kind === 'bid')
      return other.kind === 'bid' ? howHigh(pair, better.bid, other.bid) : whyBid(pair, better.bid);
    return other.kind === 'bid' && whyPass(pair, other.bid);
  },
};

/** What one declaration makes of a hand. */
class Declaration {
  readonly held: number;
  readonly hasTop: boolean;
  readonly offs: number;
  readonly risk: number;

  constructor(
    hand: Hand,
    private readonly trumps: Trumps,
  ) {
    const [held, offs] = [trumpsIn(hand, trumps), offsIn(hand, trumps)];
    this.held = held.length;
    this.hasTop = held.length > 0 && !(suitsUnder(trumps).above(trumps, held[0]) & unseenBy(0, hand));
    this.offs = offs.length;
    this.risk = countIn([...new Set(offs.flatMap(({ stake }) => stake))]);
  }

  showsMoreThan(other: Declaration): boolean {
    return this.held > other.held || (this.hasTop && !other.hasTop) || this.offs < other.offs || this.risk < other.risk;
  }

  get inWords(): string {
    const { trumps, held, hasTop, offs, risk } = this;
    const losers = offs === 0 ? 'no offs' : `${counted(offs, 'off')} risking ${risk || 'no'} count`;
    if (trumps === FOLLOW_ME) return `playing without trumps leaves ${losers}`;
    return hasTop
      ? `${plainName(trumps)} give ${counted(held, 'trump')} with the highest, and ${losers}`
      : `${plainName(trumps)} give ${counted(held, 'trump')} without the highest, and ${losers}`;
  }
}

export const nameTheBestTrumps: FortyTwoTheme = {
  id: 'name-your-suit',
  name: 'Name the best trumps',
  lesson:
    'Length in trumps matters most, and then the top of the suit. Between two suits that are alike, take the one that leaves fewer offs. A hand of doubles may do best with no trumps at all.',
  fact({ view: { hand }, better, other }) {
    if (better.kind !== 'trump' || other.kind !== 'trump' || better.trumps === NELLO || other.trumps === NELLO)
      return false;
    const [good, bad] = [new Declaration(hand, better.trumps), new Declaration(hand, other.trumps)];
    const chance = (trumps: Trumps): number => strengthOf(hand).chanceOfMaking(LOWEST_BID, trumps);
    return (
      chance(better.trumps) - chance(other.trumps) > 0.05 &&
      good.showsMoreThan(bad) &&
      (() => `${good.inWords}; ${bad.inWords}`)
    );
  },
};
