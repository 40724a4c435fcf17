import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { isDouble, pipsIn, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, minus, sum } from '../../core/util/lists.ts';
import { sheds } from '../shared/theme.ts';
import { lacksNumber } from './state.ts';
import {
  type ChainPair,
  chainTheme,
  fitting,
  type Laid,
  mightHold,
  numbersShownBy,
  unseenTiles,
} from './theme-facts.ts';
import { m } from './themes.en.ts';

const showing = (tiles: Hand, number: number): Hand => tiles.filter((tile) => shows(tile, number));

const lacked = ({ view }: ChainPair, seat: Seat, { open }: Laid): number[] =>
  view.handSizes[seat] > 0 ? open.filter((number) => lacksNumber(view.table, seat, number)) : [];

const usable = (pair: ChainPair, seat: Seat, laid: Laid): number[] => minus(laid.open, lacked(pair, seat, laid));

/** How many tiles a seat might have to play. */
const answers = ({ view }: ChainPair, seat: Seat, laid: Laid): number => fitting(mightHold(view, seat), laid).length;

/** Whether the opponents have more to play on after `laid` than after `instead`. No favour to a partner is worth that. */
const helpsTheOthers = (pair: ChainPair, laid: Laid, instead: Laid): boolean =>
  pair.opponents.some((seat) => answers(pair, seat, laid) > answers(pair, seat, instead) + 1);

/** The pips that would decide a block. Those in other hands are what that many unseen tiles come to on average. */
interface Block {
  readonly ours: number;
  readonly theirs: number;
  /** The one hand that the mover's is set against; null where pairs add theirs up. */
  readonly rival: Seat | null;
}

/** The block that a tile makes, or null unless it is sure to make one. */
function blockedBy({ view, opponents, partners }: ChainPair, laid: Laid): Block | null {
  const { options, handSizes, table } = view;
  const unseen = unseenTiles(view);
  if (fitting([...unseen, ...laid.rest], laid).length > 0 || (table.drawable > 0 && options.drawing === 'one'))
    return null;
  // Whatever is still to be drawn falls to the next player.
  const tilesOf = (seat: Seat): number => handSizes[seat] + (seat === opponents[0] ? table.drawable : 0);
  const likely = (seats: readonly Seat[]): number =>
    Math.round((sum(seats.map(tilesOf)) * pipsIn(unseen)) / unseen.length);
  const rule = 'blocked' in options ? options.blocked : partners.length > 0 ? 'side' : 'hand';
  if (rule === 'side') return { ours: pipsIn(laid.rest) + likely(partners), theirs: likely(opponents), rival: null };
  const rival = rule === 'blocker' ? opponents[0] : best(opponents, (seat) => -tilesOf(seat));
  return { ours: pipsIn(laid.rest), theirs: likely([rival]), rival };
}

export const blockWhenLight = chainTheme(
  {
    id: 'block-when-light',
    name: m.blockWhenLightName,
    lesson: m.blockWhenLightLesson,
  },
  (pair, better, other) => {
    const [block, otherBlock] = [blockedBy(pair, better), blockedBy(pair, other)];
    const found = block ?? otherBlock;
    if (!found || (block && otherBlock) || (block ? found.ours >= found.theirs : found.ours <= found.theirs))
      return false;
    const { ours, theirs, rival } = found;
    const [blocking, leavingOpen] = block ? [better, other] : [other, better];
    return (said) =>
      m.blocks({
        blocking: block ? said.better : said.other,
        instead: block ? said.other : said.better,
        dead: blocking.open,
        open: leavingOpen.open,
        who: said.person(pair.seat),
        rival: rival === null ? null : said.person(rival),
        ours,
        theirs,
      });
  },
);

export const playToTheKnock = chainTheme(
  {
    id: 'play-to-the-knock',
    name: m.playToTheKnockName,
    lesson: m.playToTheKnockLesson,
  },
  (pair, better, other) => {
    const { view, opponents } = pair;
    // A player who can draw is hurt only if nothing is left for them, and at a larger table that gains little.
    const mayDraw = view.table.drawable > 0;
    const isShut = (seat: Seat): boolean => lacked(pair, seat, better).length === better.open.length;
    const victim = (mayDraw ? opponents.filter((seat) => view.options.players === 2 && isShut(seat)) : opponents).find(
      (seat) =>
        lacked(pair, seat, better).length > 0 &&
        better.open.length - lacked(pair, seat, better).length < other.open.length - lacked(pair, seat, other).length &&
        answers(pair, seat, better) < answers(pair, seat, other),
    );
    if (victim === undefined) return false;
    return (said) =>
      m.shutsOut({
        better: said.better,
        other: said.other,
        who: said.person(victim),
        lacked: lacked(pair, victim, better),
        usable: usable(pair, victim, better),
        otherUsable: usable(pair, victim, other),
      });
  },
);

export const coverForPartner = chainTheme(
  {
    id: 'cover-for-partner',
    needsAPartner: true,
    name: m.coverForPartnerName,
    lesson: m.coverForPartnerLesson,
  },
  (pair, better, other) => {
    const partner = pair.partners.find(
      (seat) =>
        lacked(pair, seat, other).length > 0 &&
        usable(pair, seat, better).length > usable(pair, seat, other).length &&
        answers(pair, seat, better) > answers(pair, seat, other),
    );
    return (
      partner !== undefined &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        m.partnerLacks({
          better: said.better,
          other: said.other,
          who: said.person(pair.seat),
          lacked: lacked(pair, partner, other),
          usable: usable(pair, partner, better),
        }))
    );
  },
);

export const holdTheLast = chainTheme(
  {
    id: 'hold-the-last',
    name: m.holdTheLastName,
    lesson: m.holdTheLastLesson,
  },
  ({ view, seat }, better, other) => {
    const unseen = unseenTiles(view);
    const ownEnd = ({ open, rest }: Laid): number | undefined =>
      open.find((number) => showing(rest, number).length > 0 && showing(unseen, number).length === 0);
    const number = ownEnd(better);
    return (
      number !== undefined &&
      ownEnd(other) === undefined &&
      ((said) =>
        m.keepsAnEnd({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          number,
          tiles: namesOf(showing(better.rest, number)),
        }))
    );
  },
);

export const shedTheDouble = chainTheme(
  {
    id: 'shed-the-double',
    name: m.shedTheDoubleName,
    lesson: m.shedTheDoubleLesson,
  },
  (_pair, better, other) =>
    isDouble(better.tile) &&
    !isDouble(other.tile) &&
    (() =>
      m.doubleFitsOne({
        double: better.tile.name,
        number: better.tile.high,
        tile: other.tile.name,
        numbers: [other.tile.high, other.tile.low],
      })),
);

export const longSuit = chainTheme(
  {
    id: 'long-suit',
    name: m.longSuitName,
    lesson: m.longSuitLesson,
  },
  ({ view, seat }, better, other) => {
    const held = (number: number): number => showing(better.rest, number).length;
    const unseen = (number: number): number => showing(unseenTiles(view), number).length;
    const longestOther = Math.max(...other.open.map((number) => showing(other.rest, number).length));
    const number = minus(better.open, other.open).find(
      (each) => held(each) >= Math.max(2, longestOther) && held(each) >= unseen(each) - 1,
    );
    return (
      number !== undefined &&
      ((said) =>
        m.holdsMore({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          number,
          held: held(number),
          unseen: unseen(number),
          otherOpen: other.open,
        }))
    );
  },
);

export const partnersNumber = chainTheme(
  {
    id: 'partners-number',
    needsAPartner: true,
    name: m.partnersNumberName,
    lesson: m.partnersNumberLesson,
  },
  (pair, better, other) => {
    const shown = pair.partners
      .flatMap((partner) => numbersShownBy(pair, partner))
      .find(({ number }) => better.open.includes(number) && !other.open.includes(number));
    return (
      shown !== undefined &&
      !isDouble(other.tile) &&
      better.tile.pips >= other.tile.pips &&
      answers(pair, shown.seat, better) >= answers(pair, shown.seat, other) &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        m.partnerBroughtOut({
          better: said.better,
          other: said.other,
          who: said.person(pair.seat),
          number: shown.number,
          tile: shown.tile.name,
        }))
    );
  },
);

export const coverTheirNumber = chainTheme(
  {
    id: 'cover-their-number',
    name: m.coverTheirNumberName,
    lesson: m.coverTheirNumberLesson,
  },
  (pair, better, other) => {
    const theirs = pair.opponents.flatMap((seat) => numbersShownBy(pair, seat));
    const openTo = ({ open }: Laid): typeof theirs => theirs.filter(({ number }) => open.includes(number));
    const shown = openTo(other).find(({ number }) => !better.open.includes(number));
    return (
      shown !== undefined &&
      openTo(better).length < openTo(other).length &&
      answers(pair, shown.seat, better) <= answers(pair, shown.seat, other) &&
      ((said) =>
        m.opponentBroughtOut({
          better: said.better,
          other: said.other,
          who: said.person(shown.seat),
          number: shown.number,
          tile: shown.tile.name,
        }))
    );
  },
);

export const fewAnswers = chainTheme(
  {
    id: 'few-answers',
    name: m.fewAnswersName,
    lesson: m.fewAnswersLesson,
  },
  (pair, better, other) => {
    const { view, opponents } = pair;
    const unseen = unseenTiles(view);
    const [few, many] = [better, other].map((laid) => fitting(unseen, laid).length);
    return (
      many - few >= (many < (view.options.players === 2 ? 8 : 5) ? 1 : 2) &&
      answers(pair, opponents[0], other) > answers(pair, opponents[0], better) &&
      ((said) =>
        m.fitsFewer({
          better: said.better,
          other: said.other,
          open: better.open,
          otherOpen: other.open,
          few,
          many,
          unseen: unseen.length,
        }))
    );
  },
);

export const keepAnAnswer = chainTheme(
  {
    id: 'keep-an-answer',
    name: m.keepAnAnswerName,
    lesson: m.keepAnAnswerLesson,
  },
  ({ seat }, better, other) => {
    const missing = ({ open, rest }: Laid): number[] => open.filter((number) => showing(rest, number).length === 0);
    const followers = fitting(better.rest, better);
    if (followers.length > 0 && fitting(other.rest, other).length === 0)
      return (said) =>
        m.nothingWouldFit({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          otherOpen: other.open,
          tiles: namesOf(followers),
        });
    return (
      missing(better).length === 0 &&
      missing(other).length > 0 &&
      ((said) =>
        m.holdsEveryEnd({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          open: better.open,
          missing: missing(other),
        }))
    );
  },
);

export const keepYourNumbers = chainTheme(
  {
    id: 'keep-your-numbers',
    name: m.keepYourNumbersName,
    lesson: m.keepYourNumbersLesson,
  },
  ({ seat }, better, other) => {
    const numbersIn = (tiles: Hand): number[] => [...new Set(tiles.flatMap(({ high, low }) => [high, low]))];
    const [kept, fewer] = [numbersIn(better.rest), numbersIn(other.rest)];
    return (
      better.rest.length > 1 &&
      kept.length > fewer.length &&
      ((said) =>
        m.givesUpNumbers({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          lost: minus(numbersIn([other.tile]), fewer),
          fewer: fewer.length,
          kept: kept.length,
        }))
    );
  },
);

export const shedHeavy = chainTheme(
  {
    id: 'shed-heavy',
    name: m.shedHeavyName,
    lesson: m.shedHeavyLesson,
  },
  (_pair, better, other) => better.tile.pips - other.tile.pips >= 2 && sheds(better.tile, other.tile),
);

/** The themes of a chain, the most telling first, since a move is explained by the first that fits. */
export const CHAIN_THEMES = [
  blockWhenLight,
  holdTheLast,
  playToTheKnock,
  coverForPartner,
  shedTheDouble,
  longSuit,
  partnersNumber,
  fewAnswers,
  keepAnAnswer,
  coverTheirNumber,
  keepYourNumbers,
  shedHeavy,
];

/** Where the ends score, the themes that are about the pips in hand count for little or nothing. */
export const COUNTING_CHAIN_THEMES = [holdTheLast, playToTheKnock, shedTheDouble, longSuit, fewAnswers, keepAnAnswer];
