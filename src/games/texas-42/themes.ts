import { counted } from '../../core/language/english.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { some, someUnseen } from '../shared/theme.ts';
import { bidWhatYouHold, nameTheBestTrumps } from './bidding-themes.ts';
import { trickWith } from './rules.ts';
import type { FortyTwoMove, FortyTwoView, Trick } from './state.ts';
import { pairOf, partnerOf, SEATS, stillNeeded } from './state.ts';
import { countIn, countOf, isTrump, NELLO, suitLed, suitName } from './suits.ts';
import { tilesAmong } from './tactics-suit-bits.ts';
import { TrickReading } from './tactics-trick-play.ts';

type FortyTwoTheme = Theme<FortyTwoView, FortyTwoMove>;

/** A tile as it would lie in the trick. */
interface InTrick {
  readonly tile: Domino;
  readonly trick: Trick;
  readonly isTrump: boolean;
  /** The name of the suit that it would lead, and the unseen tiles that outrank it there. */
  readonly suit: string;
  readonly above: readonly Domino[];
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
        const suit = suitLed(trumps, tile);
        return {
          tile,
          trick,
          suit: suitName(trumps, suit),
          above: tilesAmong(reading.suits.above(suit, tile) & reading.unseen),
          isTrump: isTrump(trumps, tile),
          isWinner: reading.isWinner(tile),
          chance: reading.chanceOfTaking(trick),
        };
      });
      return fact(pair, better, other, reading);
    },
  };
}

/** The count tiles that a lead puts in its trick, or could draw into it. */
const atStake = ({ tile, trick }: InTrick, { suits, unseen }: TrickReading): Domino[] =>
  [tile, ...tilesAmong(suits.following[trick.suit] & unseen)].filter(countOf);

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
      `nothing can beat ${better.tile.name}, and anyone with a trump must follow it; ${someUnseen(tilesAmong(reading.suits.trumps & reading.unseen))} might otherwise trump ${other.tile.name}`),
);

const keepATrump = trickTheme(
  'leading',
  {
    id: 'keep-a-trump',
    name: 'Keep a trump',
    lesson:
      'A trump wins back the lead after you have lost a trick. Once the other side has none, stop leading them. Lead an off while you can afford to lose it, and keep a trump to get back in.',
  },
  ({ view: { hand, table }, seat }, better, other, reading) => {
    const { contract, taken } = table;
    if (contract?.seat !== seat || better.isTrump || !other.isTrump || reading.opponentsMayTrump) return false;
    const isLast = hand.filter(({ id }) => reading.suits.trumps & (1 << id)).length === 1;
    const offs = hand.filter((tile) => !reading.isWinner(tile));
    const canAfford = 1 + countIn(atStake(better, reading)) < stillNeeded(contract, taken).toSet;
    return (
      ((isLast && offs.length > 1) || (canAfford && !better.isWinner)) &&
      (() =>
        `the other side has no trumps left to draw, so lead ${better.tile.name} now, and keep ${other.tile.name} to win back the lead`)
    );
  },
);

const leadAWinner = trickTheme(
  'leading',
  {
    id: 'lead-a-winner',
    name: 'Lead a winner',
    lesson:
      'Lead the highest tile left in a suit, such as a double. You keep the lead, and your partner knows that it is safe to add count.',
  },
  (_pair, better, other) =>
    better.isWinner &&
    !other.isWinner &&
    better.chance > other.chance &&
    (() =>
      `nobody else can outrank ${better.tile.name} in ${better.suit}; ${someUnseen(other.above)} could beat ${other.tile.name} in ${other.suit}`),
);

const loseCheaply = trickTheme(
  'leading',
  {
    id: 'lose-cheaply',
    name: 'Lose it cheaply',
    lesson:
      'When you must lead a tile that may lose, choose a suit with no count left in it. The trick then costs 1 point, and not 6 or 11.',
  },
  (_pair, better, other, reading) => {
    if (better.isWinner || other.isWinner) return false;
    const [less, more] = [atStake(better, reading), atStake(other, reading)];
    return (
      (better.chance > other.chance - 0.1 || countOf(other.tile) > countOf(better.tile)) &&
      countIn(less) < countIn(more) &&
      (() =>
        `either lead can be beaten, but ${other.tile.name} puts ${countIn(more)} count at risk (${some(more)}), and ${better.tile.name} ${countIn(less) || 'none'}`)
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
    better.trick.winner.seat === partnerOf(seat) &&
    better.chance >= 0.6 &&
    countOf(better.tile) > countOf(other.tile) &&
    ((said) =>
      `${said.names.whose(seat)} partner's ${better.trick.winner.tile.name} is winning the trick, and ${better.tile.name} adds ${countOf(better.tile)} count to it; ${other.tile.name} adds ${countOf(other.tile) || 'none'}`),
);

const bankYourCount = trickTheme(
  'following',
  {
    id: 'bank-your-count',
    name: 'Bring your count home',
    lesson:
      'If you can take a trick with a count tile, its points are safely yours. Held back, it may be forced out under a higher one.',
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === seat &&
    better.chance >= 0.85 &&
    !other.isTrump &&
    countOf(better.tile) > countOf(other.tile) &&
    (() =>
      `${better.tile.name} beats all that has been played, and brings its own ${countOf(better.tile)} count into the trick; ${other.tile.name} brings ${countOf(other.tile) || 'none'}`),
);

const stayUnder = trickTheme(
  'following',
  {
    id: 'leave-it-to-partner',
    name: 'Leave it to your partner',
    lesson:
      'A trick that your partner is winning is already yours. Do not spend a trump to take it from them: keep that for a trick of its own.',
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === partnerOf(seat) &&
    other.trick.winner.seat === seat &&
    other.isTrump &&
    better.chance >= Math.max(0.5, other.chance - 0.3) &&
    (({ names }) =>
      `${names.whose(seat)} partner's ${better.trick.winner.tile.name} is already winning; ${other.tile.name} would only overtake it, so play ${better.tile.name} and keep that trump`),
);

const keepCount = trickTheme(
  'following',
  {
    id: 'keep-count',
    name: 'No count for them',
    lesson:
      'When the other side is taking the trick, or still may, give it nothing. Keep your count for a trick that is yours.',
  },
  ({ seat, opponents: [next] }, better, other, { suits, unseen }) => {
    const [less, more] = [countOf(better.tile), countOf(other.tile)];
    if (other.chance >= 0.55 || better.chance < other.chance - 0.1 || less >= more) return false;
    const { winner, suit, plays } = other.trick;
    if (pairOf(winner.seat) !== pairOf(seat))
      return ({ names }) =>
        `${names.whose(winner.seat)} ${winner.tile.name} is winning the trick, and ${other.tile.name} would add ${more} count to it; ${better.tile.name} adds ${less || 'none'}`;
    const threats = tilesAmong(suits.beating[suit][winner.tile.id] & unseen);
    return (
      plays.length < SEATS &&
      (({ names }) =>
        `${names.mid(next)} has yet to play, and ${someUnseen(threats)} could beat ${winner.tile.name}; ${other.tile.name} would put ${more} count at risk, and ${better.tile.name} ${less || 'none'}`)
    );
  },
);

const takeTheTrick = trickTheme(
  'following',
  {
    id: 'take-the-trick',
    name: 'Take the trick',
    lesson:
      'If the other side is winning a trick and you can beat it, do, and above all when there is count in it. You gain the lead too.',
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === seat &&
    pairOf(other.trick.winner.seat) !== pairOf(seat) &&
    better.chance - other.chance > 0.3 &&
    (({ names }) =>
      `${better.tile.name} beats ${names.whose(other.trick.winner.seat)} ${other.trick.winner.tile.name}, in a trick worth ${counted(better.trick.points, 'point')} so far; ${other.tile.name} does not`),
);

const saveAWinner = trickTheme(
  'following',
  {
    id: 'save-a-winner',
    name: 'Save your winners',
    lesson:
      'When your tile will not change who takes the trick, throw one that could never take another. Keep your trumps, and the highest tile of each suit.',
  },
  ({ seat }, better, other) => {
    const isSameResult = better.trick.winner.seat === other.trick.winner.seat && better.chance >= other.chance - 0.02;
    const isWorthMore = !better.isWinner && (other.isWinner || (other.isTrump && !better.isTrump));
    if (!isSameResult || !isWorthMore || countOf(better.tile) !== countOf(other.tile)) return false;
    const { winner } = better.trick;
    const kept = other.isWinner ? `which nobody else can outrank in ${other.suit}` : 'a trump';
    return () =>
      winner.seat === seat
        ? `either tile beats all that has been played, so use ${better.tile.name}, and keep ${other.tile.name}, ${kept}`
        : `neither tile beats ${winner.tile.name}, so throw ${better.tile.name}, and keep ${other.tile.name}, ${kept}`;
  },
);

export const FORTY_TWO_THEMES = [
  bidWhatYouHold,
  nameTheBestTrumps,
  drawTrumps,
  keepATrump,
  leadAWinner,
  loseCheaply,
  takeTheTrick,
  giveCount,
  bankYourCount,
  keepCount,
  stayUnder,
  saveAWinner,
];
