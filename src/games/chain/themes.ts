import type { Seat } from '../../core/game/game.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { aNumber, counted, listed } from '../../core/language/english.ts';
import { isDouble, pipsIn, shows } from '../../core/tiles/domino.ts';
import { best, minus, sum } from '../../core/util/lists.ts';
import { sheds, some } from '../shared/theme.ts';
import { lacksNumber } from './state.ts';
import {
  type ChainPair,
  chainTheme,
  endsOf,
  fitting,
  type Laid,
  mightHold,
  numbersShownBy,
  plural,
  unseenTiles,
} from './theme-facts.ts';

const showing = (tiles: Hand, number: number): Hand => tiles.filter((tile) => shows(tile, number));

const lacked = ({ view }: ChainPair, seat: Seat, { open }: Laid): number[] =>
  view.handSizes[seat] > 0 ? open.filter((number) => lacksNumber(view.table, seat, number)) : [];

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

/** Null unless the tile is sure to block the round. */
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
    name: 'Block only when light',
    lesson:
      'When every tile of a number is on the table, leaving it at both ends stops the round, and the fewest pips win. Count first: block if you are lighter than the others are likely to be, and never if you are heavier.',
  },
  (pair, better, other) => {
    const [block, otherBlock] = [blockedBy(pair, better), blockedBy(pair, other)];
    const found = block ?? otherBlock;
    if (!found || (block && otherBlock) || (block ? found.ours >= found.theirs : found.ours <= found.theirs))
      return false;
    const { ours, theirs, rival } = found;
    const dead = listed((block ? better : other).open, 'or');
    return ({ names, ...said }) => {
      const [blocker, open] = block ? [said.better, said.other] : [said.other, said.better];
      return rival === null
        ? `${blocker} blocks the round, as no ${dead} is left to play, with about ${ours} pips on ${names.whose(pair.seat)} side against about ${theirs}; ${open} leaves ${endsOf(block ? other : better)}`
        : `${blocker} blocks the round, as no ${dead} is left to play, with ${counted(ours, 'pip')} in ${names.whose(pair.seat)} hand against about ${theirs} for ${names.mid(rival)}; ${open} leaves ${endsOf(block ? other : better)}`;
    };
  },
);

export const playToTheKnock = chainTheme(
  {
    id: 'play-to-the-knock',
    name: 'Play to the knock',
    lesson:
      'A player who knocks, or draws, has just told you which numbers they lack. Remember them, and leave them open again: each turn that an opponent loses is a tile that they still hold.',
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
    const usable = (laid: Laid): string => plural(minus(laid.open, lacked(pair, victim, laid)));
    const missing = plural(lacked(pair, victim, better));
    return ({ names, ...said }) =>
      isShut(victim)
        ? `${names.mid(victim)} could not play on ${missing}, and ${said.better} leaves nothing else; ${said.other} leaves ${usable(other)} to play on`
        : `${names.mid(victim)} could not play on ${missing}, and ${said.better} leaves just ${usable(better)} besides; ${said.other} leaves ${usable(other)} to play on`;
  },
);

export const coverForPartner = chainTheme(
  {
    id: 'cover-for-partner',
    needsAPartner: true,
    name: 'Cover for your partner',
    lesson:
      'When your partner has knocked on a number, play on that end yourself, and do not bring the number back. A pair does best when both keep moving.',
  },
  (pair, better, other) => {
    const usable = (seat: Seat, laid: Laid): number[] => minus(laid.open, lacked(pair, seat, laid));
    const partner = pair.partners.find(
      (seat) =>
        lacked(pair, seat, other).length > 0 &&
        usable(seat, better).length > usable(seat, other).length &&
        answers(pair, seat, better) > answers(pair, seat, other),
    );
    return (
      partner !== undefined &&
      !helpsTheOthers(pair, better, other) &&
      ((said) =>
        `${said.names.whose(pair.seat)} partner could not play on ${plural(lacked(pair, partner, other))}, which ${said.other} leaves open; ${said.better} leaves ${plural(usable(partner, better))} to play on`)
    );
  },
);

export const holdTheLast = chainTheme(
  {
    id: 'hold-the-last',
    name: 'Hold the last of a number',
    lesson:
      'If you have the only tiles left of an open number, that end is yours alone. Play on the other end while you can: you then always have a move, and the others have only one end.',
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
        `nobody else has ${aNumber(number)}, so ${said.better} keeps an end for ${said.names.whose(seat)} ${some(showing(better.rest, number))} alone; ${said.other} keeps no such end`)
    );
  },
);

export const shedTheDouble = chainTheme(
  {
    id: 'shed-the-double',
    name: 'Shed the double',
    lesson:
      'A double fits one number, and every other tile fits two. Lay it while there is a place for it, or the number may run out and leave it dead in your hand.',
  },
  (_pair, better, other) =>
    isDouble(better.tile) &&
    !isDouble(other.tile) &&
    (() =>
      `${better.tile.name} fits only ${better.tile.high}s, so lay it while it can go; ${other.tile.name} can wait, as it fits ${plural([other.tile.high, other.tile.low])}`),
);

export const longSuit = chainTheme(
  {
    id: 'long-suit',
    name: 'Play to your long suit',
    lesson:
      'The more you hold of a number, the fewer the others can. Turn the ends to that number, and keep them there: you can follow, and they cannot.',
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
        `${said.better} leaves ${number}s open, and ${said.names.does(seat, 'hold')} ${held(number)} more of them, with ${unseen(number) || 'none'} unseen; ${said.other} leaves ${endsOf(other)}`)
    );
  },
);

export const partnersNumber = chainTheme(
  {
    id: 'partners-number',
    needsAPartner: true,
    name: "Keep your partner's number open",
    lesson:
      'A player opens, and turns the ends to, the numbers that they are long in. Watch which your partner chooses to leave, and play on the other end, unless that keeps a double or a heavier tile in your hand.',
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
        `${said.names.whose(pair.seat)} partner brought out ${shown.number}s with ${shown.tile.name}, and may hold more: ${said.better} leaves ${aNumber(shown.number)} open, and ${said.other} does not`)
    );
  },
);

export const coverTheirNumber = chainTheme(
  {
    id: 'cover-their-number',
    name: 'Cover their number',
    lesson:
      'A number that an opponent has chosen to leave open is probably one that they hold more of. Play on it, and do not bring it back for them.',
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
        `${said.names.mid(shown.seat)} brought out ${shown.number}s with ${shown.tile.name}, and may hold more: ${said.other} leaves ${aNumber(shown.number)} open, and ${said.better} does not`)
    );
  },
);

export const fewAnswers = chainTheme(
  {
    id: 'few-answers',
    name: 'Leave few answers',
    lesson:
      'Count the tiles that you have not seen. The fewer of them that fit the ends you leave, the likelier the next player is stuck. The same number at both ends leaves them only one to match.',
  },
  ({ view }, better, other) => {
    const unseen = unseenTiles(view);
    const [few, many] = [better, other].map((laid) => fitting(unseen, laid).length);
    return (
      many - few >= (view.options.players === 2 || many < 5 ? 1 : 2) &&
      ((said) =>
        `${said.better} leaves ${endsOf(better)}, a fit for ${few || 'none'} of the ${counted(unseen.length, 'unseen tile')}; ${said.other} leaves ${endsOf(other)}, a fit for ${many}`)
    );
  },
);

export const keepAnAnswer = chainTheme(
  {
    id: 'keep-an-answer',
    name: 'Keep an answer',
    lesson:
      'Think of your own next turn. Leave ends that your other tiles fit, so that you can still play when it comes round.',
  },
  ({ seat }, better, other) => {
    const missing = ({ open, rest }: Laid): number[] => open.filter((number) => showing(rest, number).length === 0);
    const followers = fitting(better.rest, better);
    if (followers.length > 0 && fitting(other.rest, other).length === 0)
      return ({ names, ...said }) =>
        `${said.other} leaves ${endsOf(other)}, and nothing in ${names.whose(seat)} hand fits; after ${said.better}, ${some(followers)} would`;
    return (
      missing(better).length === 0 &&
      missing(other).length > 0 &&
      (({ names, ...said }) =>
        `${said.better} leaves ${endsOf(better)}, so ${names.does(seat, 'hold')} a tile for every end; ${said.other} leaves ${plural(missing(other))} open, with none in ${names.whose(seat)} hand`)
    );
  },
);

export const keepYourNumbers = chainTheme(
  {
    id: 'keep-your-numbers',
    name: 'Keep your numbers',
    lesson:
      'A hand with many different numbers is seldom stuck. Play from the numbers that you have twice, and keep your last of each.',
  },
  ({ seat }, better, other) => {
    const numbersIn = (tiles: Hand): number[] => [...new Set(tiles.flatMap(({ high, low }) => [high, low]))];
    const [kept, fewer] = [numbersIn(better.rest), numbersIn(other.rest)];
    return (
      better.rest.length > 1 &&
      kept.length > fewer.length &&
      ((said) =>
        `${said.other} gives up the last of ${said.names.whose(seat)} ${plural(minus(numbersIn([other.tile]), fewer))}, leaving ${fewer.length} different numbers in hand; ${said.better} leaves ${kept.length}`)
    );
  },
);

export const shedHeavy = chainTheme(
  {
    id: 'shed-heavy',
    name: 'Shed the heavy tile',
    lesson:
      'The pips left in your hand are what a lost round costs, and what decides a block. Other things being equal, play the heaviest.',
  },
  (_pair, better, other) => better.tile.pips - other.tile.pips >= 2 && sheds(better.tile, other.tile),
);

/** The most telling first, since a move is explained by the first that fits. */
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

/** Where the ends score, those that are about the pips in hand count for little or nothing. */
export const COUNTING_CHAIN_THEMES = [holdTheLast, playToTheKnock, shedTheDouble, longSuit, fewAnswers, keepAnAnswer];
