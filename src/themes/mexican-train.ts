import { planFrom } from '../bots/tactics/mexican-train.ts';
import { isMarked, type TrainMove, type TrainView, trainOf } from '../games/mexican-train/state.ts';
import { mover } from '../games/rounds.ts';
import { type Domino, isDouble, otherHalf, shows } from '../tiles/domino.ts';
import { without } from '../util/lists.ts';
import { counted } from '../util/text.ts';
import type { Theme } from './theme.ts';

type TrainTheme = Theme<TrainView, TrainMove>;

/** The tiles that the mover could still lay in a row on their own train. */
function runAfter({ table, hand }: TrainView, { tile, train }: TrainMove): Domino[] {
  const own = trainOf(table, mover(table)).end;
  return tile
    ? planFrom(without(hand, tile), train === mover(table) ? otherHalf(tile, own) : own)
    : planFrom(hand, own);
}

const tilesLaid = (view: TrainView, move: TrainMove): number =>
  runAfter(view, move).length + Number(move.train === view.turn);

const keepYourRun: TrainTheme = {
  id: 'keep-your-run',
  name: 'Keep your run',
  lesson:
    'Lay your hand out as the longest train that it makes from your own end, and do not break it. Each tile in it is a turn in which you need not draw.',
  fact({ view, seat, better, other }) {
    const [run, otherRun] = [runAfter(view, better), runAfter(view, other)];
    return (
      better.tile !== null &&
      run.length > otherRun.length &&
      tilesLaid(view, better) > tilesLaid(view, other) &&
      ((said) =>
        `${said.better} keeps a run of ${counted(run.length, 'tile')}, from ${run[0].name}, for ${said.names.whose(seat)} own train; ${said.other} leaves ${otherRun.length || 'none'}`)
    );
  },
};

const sparesFirst: TrainTheme = {
  id: 'spares-first',
  name: 'Spare tiles first',
  lesson:
    'Your own train will wait for you, and the others will not. Whenever a tile outside your run fits anywhere, play that, and save the run.',
  fact: ({ view, seat, better, other }) =>
    better.tile !== null &&
    better.train !== seat &&
    other.train === seat &&
    !isMarked(view.table, seat) &&
    !runAfter(view, { kind: 'stop', tile: null, train: null }).includes(better.tile) &&
    ((said) =>
      `${better.tile?.name} is not in ${said.names.whose(seat)} run, and has a place now; ${other.tile?.name} can wait on ${said.names.whose(seat)} own train`),
};

const layItNow: TrainTheme = {
  id: 'lay-it-now',
  name: 'Lay it while it is free',
  lesson:
    'In your first turn, each tile costs nothing. Later it costs a whole turn, and someone may go out before you have had it.',
  fact: ({ better, other }) =>
    better.tile !== null &&
    other.kind === 'stop' &&
    (() => `${better.tile?.name} goes down free in this first turn; after stopping, it would cost a turn of its own`),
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
    ((said) =>
      `${said.better} takes the mark off ${said.names.whose(seat)} train; ${said.other} leaves it open to everyone`),
};

const doubleAndCover: TrainTheme = {
  id: 'double-and-cover',
  name: 'Double and cover',
  lesson: 'A double gives you another move. If you hold a tile to cover it, two tiles go in one turn.',
  fact({ view, better: { tile }, other }) {
    const cover = tile && isDouble(tile) && without(view.hand, tile).find((next) => shows(next, tile.high));
    return (
      Boolean(cover) &&
      view.table.chained === null &&
      !(other.tile && isDouble(other.tile)) &&
      ((said) =>
        `${tile?.name} can be covered at once by ${cover ? cover.name : ''}, so two tiles go in one turn; ${said.other} lays one`)
    );
  },
};

const shedHeavy: TrainTheme = {
  id: 'shed-heavy',
  name: 'Shed the heavy tile',
  lesson:
    'Every pip left in your hand counts against you. Other things being equal, and always when someone is nearly out, play the heaviest.',
  fact: ({ better: { tile }, other }) =>
    tile !== null &&
    other.tile !== null &&
    tile.pips - other.tile.pips >= 3 &&
    (() => `${tile.name} sheds ${counted(tile.pips, 'pip')}, and ${other.tile?.name} only ${other.tile?.pips}`),
};

export const TRAIN_THEMES = [layItNow, doubleAndCover, keepYourRun, sparesFirst, liftTheMark, shedHeavy];
