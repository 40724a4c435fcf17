import { type Hand, mover } from '../../core/game/rounds.ts';
import { counted } from '../../core/language/english.ts';
import { type Domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, without } from '../../core/util/lists.ts';
import { sheds, type Theme } from '../shared/theme.ts';
import { bestTrain } from './plan.ts';
import { isMarked, type TrainMove, type TrainView, trainOf } from './state.ts';

type TrainTheme = Theme<TrainView, TrainMove>;

/** In a larger hand, the longest run may take too long to find, so nothing is said of runs. */
const LARGEST_HAND = 18;
/** Far more than the pips of any tile, so that length comes first. */
const PER_TILE = 1000;
/** A longer run is told by its first tiles. */
const MOST_NAMED = 4;

const longestRun = (hand: Hand, end: number): Domino[] => bestTrain(hand, end, PER_TILE, Number.POSITIVE_INFINITY);

const ownEnd = ({ table }: TrainView): number => trainOf(table, mover(table)).end;

/** The most tiles that the mover could still lay in a row on their own train. */
function runAfter(view: TrainView, { tile, train }: TrainMove): Domino[] {
  const end = tile && train === view.turn ? otherHalf(tile, ownEnd(view)) : ownEnd(view);
  return longestRun(tile ? without(view.hand, tile) : view.hand, end);
}

const tilesLaid = (view: TrainView, move: TrainMove): number =>
  runAfter(view, move).length + Number(move.train === view.turn);

const runInWords = (run: Hand): string =>
  run.length > MOST_NAMED ? `${namesOf(run.slice(0, MOST_NAMED - 1)).join(', ')} and so on` : namesOf(run).join(', ');

const coversFor = ({ hand }: TrainView, tile: Domino): Domino[] =>
  isDouble(tile) ? without(hand, tile).filter((next) => shows(next, tile.high)) : [];

/** Whether a move lays a double that must be covered, with nothing in hand to do it. */
export function isBareDouble(view: TrainView, { tile }: TrainMove): boolean {
  if (!tile || !isDouble(tile) || view.hand.length === 1) return false;
  return view.table.unlaid[tile.high] > 1 && coversFor(view, tile).length === 0;
}

/** A double on another train takes a second tile with it, which a count of the run alone would miss. */
const laysTwo = (view: TrainView, { tile }: TrainMove): boolean => tile !== null && coversFor(view, tile).length > 0;

const keepYourRun: TrainTheme = {
  id: 'keep-your-run',
  name: 'Keep your run',
  lesson:
    'Lay your hand out as the longest train that it makes from your own end, and do not break it. Each tile in it is a turn in which you need not draw.',
  fact({ view, seat, better, other }) {
    if (!better.tile || view.hand.length > LARGEST_HAND || (laysTwo(view, better) && better.train !== seat))
      return false;
    const [run, otherRun] = [runAfter(view, better), runAfter(view, other)];
    return (
      run.length > otherRun.length &&
      tilesLaid(view, better) > tilesLaid(view, other) &&
      ((said) =>
        `after ${said.better}, ${said.names.whose(seat)} train can take ${counted(run.length, 'more tile')} in a row (${runInWords(run)}); after ${said.other}, ${otherRun.length || 'none'}`)
    );
  },
};

const sparesFirst: TrainTheme = {
  id: 'spares-first',
  name: 'Spare tiles first',
  lesson:
    'Your own train will wait for you, and the others will not. Whenever a tile outside your run fits anywhere, play that, and save the run.',
  fact({ view, seat, better, other }) {
    const [{ tile: spare }, { tile: kept }] = [better, other];
    if (!spare || !kept || spare === kept || better.train === seat || other.train !== seat) return false;
    if (isMarked(view.table, seat) || isDouble(spare) || isDouble(kept) || view.hand.length > LARGEST_HAND)
      return false;
    return (
      runAfter(view, better).length === longestRun(view.hand, ownEnd(view)).length &&
      (({ names, ...said }) =>
        `${said.better} sheds a tile that ${names.whose(seat)} longest run does not need; ${kept.name} can wait, as nobody else may play on ${names.whose(seat)} train`)
    );
  },
};

const layItNow: TrainTheme = {
  id: 'lay-it-now',
  name: 'Lay it while it is free',
  lesson:
    'In your first turn, you may lay as many tiles as you can. Later each takes a whole turn, and someone may go out before you have had it.',
  fact: ({ view, better, other }) =>
    other.kind === 'stop' &&
    better.tile !== null &&
    !isBareDouble(view, better) &&
    ((said) => `a first turn lays any number of tiles, so ${said.better} goes down now without using up a later turn`),
};

const liftTheMark: TrainTheme = {
  id: 'lift-the-mark',
  name: 'Lift the mark',
  lesson:
    'While your train is marked, anyone may shed tiles on it, and spoil the end that your run needs. Playing on it yourself closes it again.',
  fact: ({ view, seat, better, other }) =>
    isMarked(view.table, seat) &&
    better.train === seat &&
    other.train !== seat &&
    view.hand.length > 1 &&
    !isBareDouble(view, better) &&
    ((said) =>
      `${said.better} takes the mark off, so that nobody else may play there; ${said.other} leaves ${said.names.whose(seat)} train open to everyone`),
};

const doubleAndCover: TrainTheme = {
  id: 'double-and-cover',
  name: 'Double and cover',
  lesson: 'A double gives you another move. If you hold a tile to cover it, two tiles go in one turn.',
  fact({ view, better, other }) {
    const { tile } = better;
    if (!tile || !laysTwo(view, better) || view.table.chained !== null || !other.tile || isDouble(other.tile))
      return false;
    const cover = best(coversFor(view, tile), ({ pips }) => pips);
    return (said) =>
      `${said.better} can be covered at once by ${cover.name}, so two tiles go in one turn; ${said.other} lays one`;
  },
};

const shedHeavy: TrainTheme = {
  id: 'shed-heavy',
  name: 'Shed the heavy tile',
  lesson:
    'Every pip left in your hand counts against you. Other things being equal, and always when someone is nearly out, play the heaviest.',
  fact({ view, better, other }) {
    const [{ tile: heavy }, { tile: light }] = [better, other];
    if (!heavy || !light || heavy.pips - light.pips < 3 || view.hand.length > LARGEST_HAND) return false;
    const isAllElseEqual =
      !isBareDouble(view, better) &&
      !laysTwo(view, other) &&
      runAfter(view, better).length >= runAfter(view, other).length;
    return isAllElseEqual && sheds(heavy, light);
  },
};

export const TRAIN_THEMES = [layItNow, doubleAndCover, keepYourRun, sparesFirst, liftTheMark, shedHeavy];
