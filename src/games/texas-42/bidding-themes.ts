import type { Hand } from '../../core/game/rounds.ts';
import type { Message } from '../../core/language/message.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { LOWEST_BID, lowestBid, marksFor } from './bidding.ts';
import { m } from './bidding-themes.en.ts';
import type { FortyTwoMove, FortyTwoView } from './state.ts';
import { partnerOf, SEATS } from './state.ts';
import type { Trumps } from './suits.ts';
import { ALL_POINTS, countIn, isTrump, NELLO, rankIn, suitLed, trumpsId } from './suits.ts';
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

/** A hand's offs. Those that risk most come first. */
function offsIn(hand: Hand, trumps: Trumps): Off[] {
  const [suits, out] = [suitsUnder(trumps), unseenBy(0, hand)];
  return hand
    .filter((tile) => !isTrump(trumps, tile) && suits.above(suitLed(trumps, tile), tile) & out)
    .map((tile) => ({ tile, stake: [tile, ...tilesAmong(suits.following[suitLed(trumps, tile)] & out)] }))
    .sort((a, b) => countIn(b.stake) - countIn(a.stake) || b.tile.id - a.tile.id);
}

/** A hand's trumps, from the highest down. */
const trumpsIn = (hand: Hand, trumps: Trumps): Domino[] =>
  hand.filter((tile) => isTrump(trumps, tile)).sort((a, b) => rankIn(trumps, b) - rankIn(trumps, a));

const isForNello = ({ hand, options }: FortyTwoView, bid: number): boolean =>
  strengthOf(hand).chanceWithBid(options, bid) > strengthOf(hand).chanceOfMaking(bid);

/** How a regular sizes up a hand for a bid: the trumps, the offs, and the count that each off puts at risk. */
export function appraisal(view: FortyTwoView, bid: number): Message {
  const { hand } = view;
  if (isForNello(view, bid)) return m.handForNello({ end: Math.max(...hand.map(({ low }) => low)) });
  const trumps = strengthOf(hand).bestTrumps;
  return m.handWithTrumps({
    trumps: trumpsId(trumps),
    held: namesOf(trumpsIn(hand, trumps)),
    offs: offsIn(hand, trumps).map(({ tile, stake }) => ({ tile: tile.name, risk: countIn(stake) })),
  });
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
        ? m.higherForMarks({ hand, bid, lower, marks: marksFor(bid), fewer: marksFor(lower) })
        : m.higherForPoints({ hand, bid, lower, atMost: Math.max(lower, ALL_POINTS) });
  if (isForNello(view, bid)) return () => m.higherForNello({ hand });
  return table.calls.length < SEATS - 1 && (({ person }) => m.higherToShutOut({ hand, bid, lower, who: person(next) }));
}

function whyBid(pair: FortyTwoPair, bid: number): Fact | false {
  const { view, seat } = pair;
  const { contract } = view.table;
  const lowest = lowestBid(view.table);
  if (margin(pair, bid) < 0) return false;
  if (bid > lowest) return aboveTheLowest(pair, bid, lowest);
  const hand = appraisal(view, bid);
  if (!contract) return () => m.worthABid({ hand, bid, spare: toSpare(bid) });
  return ({ person }) =>
    contract.seat === partnerOf(seat)
      ? m.outbidPartner({ hand, who: person(seat) })
      : m.outbidOpponent({ hand, bid, who: person(contract.seat) });
}

function whyPass(pair: FortyTwoPair, bid: number): Fact | false {
  const { view, seat } = pair;
  const { contract } = view.table;
  if (margin(pair, bid) > 0.15) return false;
  const hand = appraisal(view, bid);
  if (contract?.seat === partnerOf(seat))
    return ({ person }) => m.leavePartnersBid({ hand, bid: contract.bid, who: person(seat) });
  return () => (bid < ALL_POINTS ? m.tooWeak({ hand, bid, spare: toSpare(bid) }) : m.tooWeakForAll({ hand, bid }));
}

function howHigh(pair: FortyTwoPair, better: number, other: number): Fact | false {
  const { hand, options } = pair.view;
  const chance = (bid: number): number => strengthOf(hand).chanceWithBid(options, bid);
  if (better > other)
    return chance(better) >= 0.5 && chance(other) - chance(better) < 0.15 && aboveTheLowest(pair, better, other);
  if (better >= Math.min(other, ALL_POINTS) || chance(better) - chance(other) < 0.1) return false;
  return () =>
    m.lowerIsSafer({
      hand: appraisal(pair.view, better),
      bid: better,
      spare: toSpare(better),
      higher: other,
      fewer: toSpare(other),
    });
}

export const bidWhatYouHold: FortyTwoTheme = {
  id: 'bid-your-hand',
  name: m.bidWhatYouHoldName,
  lesson: m.bidWhatYouHoldLesson,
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

  get summary(): Message {
    const { trumps, held, hasTop, offs, risk } = this;
    return m.declaration({ trumps: trumpsId(trumps), held, hasTop, offs, risk });
  }
}

export const nameTheBestTrumps: FortyTwoTheme = {
  id: 'name-your-suit',
  name: m.bestTrumpsName,
  lesson: m.bestTrumpsLesson,
  fact({ view: { hand }, better, other }) {
    if (better.kind !== 'trump' || other.kind !== 'trump' || better.trumps === NELLO || other.trumps === NELLO)
      return false;
    const [good, bad] = [new Declaration(hand, better.trumps), new Declaration(hand, other.trumps)];
    const chance = (trumps: Trumps): number => strengthOf(hand).chanceOfMaking(LOWEST_BID, trumps);
    return (
      chance(better.trumps) - chance(other.trumps) > 0.05 &&
      good.showsMoreThan(bad) &&
      (() => m.bestTrumps({ better: good.summary, other: bad.summary }))
    );
  },
};
