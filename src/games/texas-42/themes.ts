import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import type { Fact, Pair, Theme } from '../shared/theme.ts';
import { bidWhatYouHold, nameTheBestTrumps } from './bidding-themes.ts';
import { trickWith } from './rules.ts';
import type { FortyTwoMove, FortyTwoView, Trick } from './state.ts';
import { pairOf, partnerOf, SEATS, stillNeeded } from './state.ts';
import type { SuitId } from './suits.ts';
import { countIn, countOf, isTrump, NELLO, suitId, suitLed } from './suits.ts';
import { tilesAmong } from './tactics-suit-bits.ts';
import { TrickReading } from './tactics-trick-play.ts';
import { m } from './themes.en.ts';

type FortyTwoTheme = Theme<FortyTwoView, FortyTwoMove>;

/** A tile as it would lie in the trick. */
interface InTrick {
  readonly tile: Domino;
  readonly trick: Trick;
  readonly isTrump: boolean;
  /** The suit that it would lead, and the unseen tiles that outrank it there. */
  readonly suit: SuitId;
  readonly above: readonly Domino[];
  readonly isWinner: boolean;
  /** The chance that the mover's side takes the trick. */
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
          suit: suitId(trumps, suit),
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

const tileNames = (better: InTrick, other: InTrick): { better: string; other: string } => ({
  better: better.tile.name,
  other: other.tile.name,
});

const drawTrumps = trickTheme(
  'leading',
  {
    id: 'draw-trumps',
    name: m.drawTrumpsName,
    lesson: m.drawTrumpsLesson,
  },
  ({ view, seat }, better, other, reading) =>
    view.table.contract?.seat === seat &&
    better.isTrump &&
    better.isWinner &&
    !other.isTrump &&
    reading.opponentsMayTrump &&
    (() =>
      m.drawTrumps({
        ...tileNames(better, other),
        trumps: namesOf(tilesAmong(reading.suits.trumps & reading.unseen)),
      })),
);

const keepATrump = trickTheme(
  'leading',
  {
    id: 'keep-a-trump',
    name: m.keepATrumpName,
    lesson: m.keepATrumpLesson,
  },
  ({ view: { hand, table }, seat }, better, other, reading) => {
    const { contract, taken } = table;
    if (contract?.seat !== seat || better.isTrump || !other.isTrump || reading.opponentsMayTrump) return false;
    const isLast = hand.filter(({ id }) => reading.suits.trumps & (1 << id)).length === 1;
    const offs = hand.filter((tile) => !reading.isWinner(tile));
    const canAfford = 1 + countIn(atStake(better, reading)) < stillNeeded(contract, taken).toSet;
    return (
      ((isLast && offs.length > 1) || (canAfford && !better.isWinner)) && (() => m.keepATrump(tileNames(better, other)))
    );
  },
);

const leadAWinner = trickTheme(
  'leading',
  {
    id: 'lead-a-winner',
    name: m.leadAWinnerName,
    lesson: m.leadAWinnerLesson,
  },
  (_pair, better, other) =>
    better.isWinner &&
    !other.isWinner &&
    better.chance > other.chance &&
    (() =>
      m.leadAWinner({
        ...tileNames(better, other),
        suit: better.suit,
        otherSuit: other.suit,
        threats: namesOf(other.above),
      })),
);

const loseCheaply = trickTheme(
  'leading',
  {
    id: 'lose-cheaply',
    name: m.loseCheaplyName,
    lesson: m.loseCheaplyLesson,
  },
  (_pair, better, other, reading) => {
    if (better.isWinner || other.isWinner) return false;
    const [less, more] = [atStake(better, reading), atStake(other, reading)];
    return (
      (better.chance > other.chance - 0.1 || countOf(other.tile) > countOf(better.tile)) &&
      countIn(less) < countIn(more) &&
      (() =>
        m.loseCheaply({ ...tileNames(better, other), more: countIn(more), less: countIn(less), atRisk: namesOf(more) }))
    );
  },
);

const giveCount = trickTheme(
  'following',
  {
    id: 'give-count',
    name: m.giveCountName,
    lesson: m.giveCountLesson,
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === partnerOf(seat) &&
    better.chance >= 0.6 &&
    countOf(better.tile) > countOf(other.tile) &&
    (({ person }) =>
      m.giveCount({
        ...tileNames(better, other),
        who: person(seat),
        best: better.trick.winner.tile.name,
        more: countOf(better.tile),
        less: countOf(other.tile),
      })),
);

const bankYourCount = trickTheme(
  'following',
  {
    id: 'bank-your-count',
    name: m.bankYourCountName,
    lesson: m.bankYourCountLesson,
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === seat &&
    better.chance >= 0.85 &&
    !other.isTrump &&
    countOf(better.tile) > countOf(other.tile) &&
    (() => m.bankYourCount({ ...tileNames(better, other), more: countOf(better.tile), less: countOf(other.tile) })),
);

const stayUnder = trickTheme(
  'following',
  {
    id: 'leave-it-to-partner',
    name: m.stayUnderName,
    lesson: m.stayUnderLesson,
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === partnerOf(seat) &&
    other.trick.winner.seat === seat &&
    other.isTrump &&
    better.chance >= Math.max(0.5, other.chance - 0.3) &&
    (({ person }) =>
      m.stayUnder({ ...tileNames(better, other), who: person(seat), best: better.trick.winner.tile.name })),
);

const keepCount = trickTheme(
  'following',
  {
    id: 'keep-count',
    name: m.keepCountName,
    lesson: m.keepCountLesson,
  },
  ({ seat, opponents: [next] }, better, other, { suits, unseen }) => {
    const [less, more] = [countOf(better.tile), countOf(other.tile)];
    if (other.chance >= 0.55 || better.chance < other.chance - 0.1 || less >= more) return false;
    const { winner, suit, plays } = other.trick;
    const facts = { ...tileNames(better, other), best: winner.tile.name, more, less };
    if (pairOf(winner.seat) !== pairOf(seat))
      return ({ person }) => m.keepCountFromThem({ ...facts, who: person(winner.seat) });
    const threats = tilesAmong(suits.beating[suit][winner.tile.id] & unseen);
    return (
      plays.length < SEATS &&
      (({ person }) => m.keepCountForNow({ ...facts, who: person(next), threats: namesOf(threats) }))
    );
  },
);

const takeTheTrick = trickTheme(
  'following',
  {
    id: 'take-the-trick',
    name: m.takeTheTrickName,
    lesson: m.takeTheTrickLesson,
  },
  ({ seat }, better, other) =>
    better.trick.winner.seat === seat &&
    pairOf(other.trick.winner.seat) !== pairOf(seat) &&
    better.chance - other.chance > 0.3 &&
    (({ person }) =>
      m.takeTheTrick({
        ...tileNames(better, other),
        who: person(other.trick.winner.seat),
        best: other.trick.winner.tile.name,
        points: better.trick.points,
      })),
);

const saveAWinner = trickTheme(
  'following',
  {
    id: 'save-a-winner',
    name: m.saveAWinnerName,
    lesson: m.saveAWinnerLesson,
  },
  ({ seat }, better, other) => {
    const isSameResult = better.trick.winner.seat === other.trick.winner.seat && better.chance >= other.chance - 0.02;
    const isWorthMore = !better.isWinner && (other.isWinner || (other.isTrump && !better.isTrump));
    if (!isSameResult || !isWorthMore || countOf(better.tile) !== countOf(other.tile)) return false;
    const { winner } = better.trick;
    const facts = { ...tileNames(better, other), highestIn: other.isWinner ? other.suit : null };
    return () => (winner.seat === seat ? m.eitherWins(facts) : m.neitherWins({ ...facts, best: winner.tile.name }));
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
