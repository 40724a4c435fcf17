import { holdingOf, strengthOf } from '../bots/tactics/texas-42/hand-strength.ts';
import { tilesAmong } from '../bots/tactics/texas-42/suit-bits.ts';
import { TrickReading } from '../bots/tactics/texas-42/trick-play.ts';
import type { Hand } from '../games/rounds.ts';
import { mover } from '../games/rounds.ts';
import { LOWEST_BID, marksFor } from '../games/texas-42/bidding.ts';
import { trickWith } from '../games/texas-42/rules.ts';
import type { FortyTwoMove, FortyTwoView, Trick } from '../games/texas-42/state.ts';
import { pairOf, partnerOf, SEATS } from '../games/texas-42/state.ts';
import type { Trumps } from '../games/texas-42/suits.ts';
import { ALL_POINTS, countIn, countOf, FOLLOW_ME, isTrump, NELLO, plainName } from '../games/texas-42/suits.ts';
import type { Domino } from '../tiles/domino.ts';
import { counted } from '../util/text.ts';
import type { Fact, Pair, Theme } from './theme.ts';
import { some } from './theme.ts';

type FortyTwoTheme = Theme<FortyTwoView, FortyTwoMove>;

/** A tile as it would lie in the trick. */
interface InTrick {
  readonly tile: Domino;
  readonly trick: Trick;
  readonly isTrump: boolean;
  /** Whether nothing unseen outranks it in its own suit. */
  readonly isWinner: boolean;
  /** That the mover's side takes the trick. */
  readonly chance: number;
}

type TrickFact = (
  pair: Pair<FortyTwoView, FortyTwoMove>,
  better: InTrick,
  other: InTrick,
  reading: TrickReading,
) => Fact | false;

/** A theme about the play, outside nello: either the lead, or the tiles after it. */
function trickTheme(when: 'leading' | 'following', about: Omit<FortyTwoTheme, 'fact'>, fact: TrickFact): FortyTwoTheme {
  return {
    ...about,
    fact(pair) {
      const { table, hand } = pair.view;
      const { trumps } = table;
      if (
        trumps === null ||
        trumps === NELLO ||
        !pair.better.tile ||
        !pair.other.tile ||
        (when === 'leading') !== !table.trick
      )
        return false;
      const reading = new TrickReading(table, trumps, hand);
      const [better, other] = [pair.better.tile, pair.other.tile].map((tile): InTrick => {
        const trick = trickWith(table, trumps, tile);
        return {
          tile,
          trick,
          isTrump: isTrump(trumps, tile),
          isWinner: reading.isWinner(tile),
          chance: reading.chanceOfTaking(trick),
        };
      });
      return fact(pair, better, other, reading);
    },
  };
}

/** As in "4s give 3 trumps with the highest, and 2 other tiles can be beaten". */
function holdingIn(hand: Hand, trumps: Trumps): string {
  const { trumps: held, aboveBest, offs } = holdingOf(hand, trumps);
  const losers =
    offs === 0 ? 'no other tile can be beaten in its suit' : `${counted(offs, 'other tile')} can be beaten`;
  if (trumps === FOLLOW_ME) return `with no trumps ${losers.replace('other ', '')}`;
  return `${plainName(trumps)} give ${counted(held, 'trump')} ${aboveBest === 0 ? 'with' : 'without'} the highest, and ${losers}`;
}

/** Whether a bid is within the hand's reach, as the reason to make it or to pass. */
function bidOrPass({ table, hand }: FortyTwoView, bid: number, isBetter: boolean): Fact | false {
  const strength = strengthOf(hand);
  const { contract } = table;
  const least = Math.max(LOWEST_BID, (contract?.bid ?? 0) + 1);
  const chance = (each: number): number => strength.chanceWithBid(table.options, each);
  const holding = (): string => holdingIn(hand, strength.bestTrumps);
  const isOverPartner = contract?.seat === partnerOf(mover(table));
  if (isBetter)
    return strength.chanceOfMaking(bid) >= 0.5 && !isOverPartner && (() => `${holding()}, which is enough for ${bid}`);
  if (isOverPartner && chance(bid) < 0.65)
    return (said) =>
      `${said.names.whose(mover(table))} partner already has the bid, at ${contract.bid}; ${holding()}, which is no reason to take it over`;
  return (
    chance(bid) < 0.5 &&
    (() => `${holding()}; no suit is enough for ${chance(least) < 0.5 ? Math.min(least, bid) : bid}`)
  );
}

function howHigh({ table, hand }: FortyTwoView, better: number, other: number): Fact | false {
  const strength = strengthOf(hand);
  const chance = (bid: number): number => strength.chanceWithBid(table.options, bid);
  if (better < Math.min(other, ALL_POINTS) && chance(better) - chance(other) >= 0.1)
    return (said) =>
      `${said.better} can afford to lose ${counted(ALL_POINTS - better, 'point')}; ${said.other}, ${Math.max(0, ALL_POINTS - other) || 'none'}`;

  const isWorthMore = marksFor(better) > marksFor(other);
  const shutsOut = better - other >= 3 && table.calls.length < SEATS - 1;
  return (
    strength.chanceOfMaking(better) >= 0.6 &&
    (isWorthMore || shutsOut) &&
    (() =>
      `${holdingIn(hand, strength.bestTrumps)}, so ${better} is within reach, and ${isWorthMore ? 'is worth more' : 'is harder to outbid'} than ${other}`)
  );
}

const bidWhatYouHold: FortyTwoTheme = {
  id: 'bid-your-hand',
  name: 'Bid what you hold',
  lesson:
    'Find your longest number, and count the other tiles that can lose a trick. Three or four trumps with the double, and one or two such losers, are worth 30 or 31. With less, pass: being set gives the others the mark. Go higher only with a hand that can hardly lose a trick.',
  fact({ view, better, other }) {
    if (better.kind === 'bid')
      return other.kind === 'bid' ? howHigh(view, better.bid, other.bid) : bidOrPass(view, better.bid, true);
    return other.kind === 'bid' && bidOrPass(view, other.bid, false);
  },
};

const longestSuit: FortyTwoTheme = {
  id: 'name-your-suit',
  name: 'Name your longest suit',
  lesson:
    'Length in trumps matters most, and then the top of the suit. Between two suits that are alike, take the one that leaves fewer offs.',
  fact({ view: { hand }, better, other }) {
    if (better.kind !== 'trump' || other.kind !== 'trump' || better.trumps === NELLO || other.trumps === NELLO)
      return false;
    const [good, bad] = [better.trumps, other.trumps];
    return (
      strengthOf(hand).chanceOfMaking(LOWEST_BID, good) - strengthOf(hand).chanceOfMaking(LOWEST_BID, bad) > 0.08 &&
      (() => `${holdingIn(hand, good)}; ${holdingIn(hand, bad)}`)
    );
  },
};

const drawTrumps = trickTheme(
  'leading',
  {
    id: 'draw-trumps',
    name: 'Draw trumps',
    lesson:
      'As the bidder, lead your high trumps first. Everyone who has one must follow, and once theirs are gone nobody can trump your doubles or your count.',
  },
  ({ view, seat }, better, other, reading) =>
    view.table.contract?.seat === seat &&
    better.isTrump &&
    better.isWinner &&
    !other.isTrump &&
    reading.opponentsMayTrump &&
    (() =>
      `${better.tile.name} is the highest trump left, and begins to draw ${some(tilesAmong(reading.suits.trumps & reading.unseen)).replace('tiles', 'others')}, which could otherwise trump ${other.tile.name}`),
);

const leadAWinner = trickTheme(
  'leading',
  {
    id: 'lead-a-winner',
    name: 'Lead a winner',
    lesson:
      'Lead the highest tile left in a suit, such as a double. You keep the lead, and your partner knows that it is safe to add count.',
  },
  (_pair, better, other, { suits, unseen }) =>
    better.isWinner &&
    !other.isWinner &&
    better.chance > other.chance &&
    (() =>
      `${better.tile.name} is the highest left in its suit; ${some(tilesAmong(suits.above(other.trick.suit, other.tile) & unseen))} could beat ${other.tile.name}`),
);

const loseCheaply = trickTheme(
  'leading',
  {
    id: 'lose-cheaply',
    name: 'Lose it cheaply',
    lesson:
      'When you must lead a tile that may lose, choose a suit with no count left in it. The trick then costs 1 point, and not 6 or 11.',
  },
  (_pair, better, other, { suits, unseen }) => {
    const atRisk = ({ tile, trick }: InTrick): Domino[] =>
      [tile, ...tilesAmong(suits.following[trick.suit] & unseen)].filter(countOf);
    return (
      !better.isWinner &&
      !other.isWinner &&
      better.chance > other.chance - 0.1 &&
      countIn(atRisk(better)) < countIn(atRisk(other)) &&
      (() =>
        `both may lose, but ${other.tile.name} puts ${some(atRisk(other))} at stake, ${countIn(atRisk(other))} count; ${better.tile.name}, ${countIn(atRisk(better)) || 'none'}`)
    );
  },
);

const giveCount = trickTheme(
  'following',
  {
    id: 'give-count',
    name: 'Count to your partner',
    lesson:
      'When your partner is taking the trick, add a count tile to it. Held back, it may have to fall on one of theirs.',
  },
  ({ seat }, better, other) =>
    [better, other].every(({ trick }) => trick.winner.seat === partnerOf(seat)) &&
    better.chance >= 0.6 &&
    countOf(better.tile) > countOf(other.tile) &&
    ((said) =>
      `${said.names.whose(seat)} partner's ${better.trick.winner.tile.name} is winning, and ${better.tile.name} adds ${countOf(better.tile)} to it; ${other.tile.name} adds ${countOf(other.tile) || 'nothing'}`),
);

const keepCount = trickTheme(
  'following',
  {
    id: 'keep-count',
    name: 'No count for them',
    lesson:
      'When the other side is taking the trick, or still may, give it nothing. Keep your count for a trick that is yours.',
  },
  (_pair, better, other) =>
    other.chance < 0.4 &&
    better.chance >= other.chance - 0.1 &&
    countOf(better.tile) < countOf(other.tile) &&
    (() =>
      `the other side is likely to take this trick, and ${other.tile.name} would give it ${countOf(other.tile)}; ${better.tile.name} gives ${countOf(better.tile) || 'nothing'}`),
);

const takeTheTrick = trickTheme(
  'following',
  {
    id: 'take-the-trick',
    name: 'Take the trick',
    lesson:
      'If the other side is winning a trick and you can beat it, do, and above all when there is count in it. You gain the lead too.',
  },
  ({ view: { table }, seat }, better, other) =>
    better.trick.winner.seat === seat &&
    pairOf(other.trick.winner.seat) !== pairOf(seat) &&
    better.chance - other.chance > 0.3 &&
    (() =>
      `${better.tile.name} beats ${table.trick?.winner.tile.name}, in a trick that is worth ${better.trick.points} so far; ${other.tile.name} does not`),
);

const saveAWinner = trickTheme(
  'following',
  {
    id: 'save-a-winner',
    name: 'Save your winners',
    lesson:
      'When your tile will not change who takes the trick, throw one that could never take another. Keep your trumps, and the highest tile of each suit.',
  },
  (_pair, better, other) =>
    better.chance >= other.chance - 0.02 &&
    countOf(better.tile) === countOf(other.tile) &&
    (other.isTrump || other.isWinner) &&
    !better.isWinner &&
    (other.isWinner || !better.isTrump) &&
    (() =>
      `${better.tile.name} does as much in this trick, and keeps ${other.tile.name}, ${other.isWinner ? `the highest ${other.isTrump ? 'trump left' : 'left in its suit'}` : 'a trump'}`),
);

export const FORTY_TWO_THEMES = [
  bidWhatYouHold,
  longestSuit,
  drawTrumps,
  leadAWinner,
  loseCheaply,
  takeTheTrick,
  giveCount,
  keepCount,
  saveAWinner,
];
