import { type Hand, mover } from '../../core/game/rounds.ts';
import { type Domino, isDouble, otherHalf, shows } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, without } from '../../core/util/lists.ts';
import { sheds, type Theme } from '../shared/theme.ts';
import { bestTrain } from './plan.ts';
import { isMarked, type TrainMove, type TrainView, trainOf } from './state.ts';
import { m } from './themes.en.ts';

type TrainTheme = Theme<TrainView, TrainMove>;

/** In a larger hand, the longest run may take too long to find, so nothing is said of runs. */
const LARGEST_HAND = 18;
/** Far more than the pips of any tile, so that length comes first. */
const PER_TILE = 1000;

const longestRun = (hand: Hand, end: number): Domino[] => bestTrain(hand, end, PER_TILE, Number.POSITIVE_INFINITY);

const ownEnd = ({ table }: TrainView): number => trainOf(table, mover(table)).end;

/** The most tiles that the mover could still lay in a row on their own train. */
function runAfter(view: TrainView, { tile, train }: TrainMove): Domino[] {
  const end = tile && train === view.turn ? otherHalf(tile, ownEnd(view)) : ownEnd(view);
  return longestRun(tile ? without(view.hand, tile) : view.hand, end);
}

const tilesLaid = (view: TrainView, move: TrainMove): number =>
  runAfter(view, move).length + Number(move.train === view.turn);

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
  name: m.keepYourRunName,
  lesson: m.keepYourRunLesson,
  fact({ view, seat, better, other }) {
    if (!better.tile || view.hand.length > LARGEST_HAND || (laysTwo(view, better) && better.train !== seat))
      return false;
    const [run, otherRun] = [runAfter(view, better), runAfter(view, other)];
    return (
      run.length > otherRun.length &&
      !run.every(isDouble) &&
      tilesLaid(view, better) > tilesLaid(view, other) &&
      ((said) =>
        m.keepYourRun({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          run: namesOf(run),
          otherLength: otherRun.length,
        }))
    );
  },
};

const sparesFirst: TrainTheme = {
  id: 'spares-first',
  name: m.sparesFirstName,
  lesson: m.sparesFirstLesson,
  fact({ view, seat, better, other }) {
    const [{ tile: spare }, { tile: kept }] = [better, other];
    if (!spare || !kept || spare === kept || better.train === seat || other.train !== seat) return false;
    if (isMarked(view.table, seat) || isDouble(spare) || isDouble(kept) || view.hand.length > LARGEST_HAND)
      return false;
    return (
      runAfter(view, better).length === longestRun(view.hand, ownEnd(view)).length &&
      ((said) => m.sparesFirst({ better: said.better, who: said.person(seat), kept: kept.name }))
    );
  },
};

const layItNow: TrainTheme = {
  id: 'lay-it-now',
  name: m.layItNowName,
  lesson: m.layItNowLesson,
  fact: ({ view, better, other }) =>
    other.kind === 'stop' &&
    better.tile !== null &&
    !isBareDouble(view, better) &&
    ((said) => m.layItNow({ better: said.better })),
};

const liftTheMark: TrainTheme = {
  id: 'lift-the-mark',
  name: m.liftTheMarkName,
  lesson: m.liftTheMarkLesson,
  fact: ({ view, seat, better, other }) =>
    isMarked(view.table, seat) &&
    better.train === seat &&
    other.train !== seat &&
    view.hand.length > 1 &&
    !isBareDouble(view, better) &&
    ((said) => m.liftTheMark({ better: said.better, other: said.other, who: said.person(seat) })),
};

const doubleAndCover: TrainTheme = {
  id: 'double-and-cover',
  name: m.doubleAndCoverName,
  lesson: m.doubleAndCoverLesson,
  fact({ view, better, other }) {
    const { tile } = better;
    if (!tile || !laysTwo(view, better) || view.table.chained !== null || !other.tile || isDouble(other.tile))
      return false;
    const cover = best(coversFor(view, tile), ({ pips }) => pips);
    return (said) => m.doubleAndCover({ better: said.better, other: said.other, cover: cover.name });
  },
};

const shedHeavy: TrainTheme = {
  id: 'shed-heavy',
  name: m.shedHeavyName,
  lesson: m.shedHeavyLesson,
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
