import { countBits } from '../bots/tactics/bits.ts';
import { repliesTo, unseenBits } from '../bots/tactics/canton.ts';
import { meldsFor } from '../games/canton/melds.ts';
import type { CantonMove, CantonView } from '../games/canton/rules.ts';
import { meldPoints } from '../games/canton/rules.ts';
import { ENDS } from '../games/notation.ts';
import type { Hand } from '../games/rounds.ts';
import { meldTotal, type Row, rowAfterDiscard, rowAfterMeld } from '../games/row.ts';
import { DOUBLE_SIX, type Domino } from '../tiles/domino.ts';
import { best, sum, without } from '../util/lists.ts';
import { listed } from '../util/text.ts';
import { some, type Theme } from './theme.ts';

type CantonTheme = Theme<CantonView, CantonMove>;

/** Melds made one after another, and what they leave. */
interface Run {
  readonly tiles: readonly Domino[];
  readonly points: number;
  readonly row: Row;
  readonly hand: Hand;
}

function bestRun(row: Row, hand: Hand): Run {
  const runs = meldsFor(row, hand).map((meld) => runFrom(row, hand, meld));
  return runs.length > 0 ? best(runs, ({ points }) => points) : { tiles: [], points: 0, row, hand };
}

/** The most that the hand can meld, beginning with this move. A discard melds nothing. */
function runFrom(row: Row, hand: Hand, move: CantonMove): Run {
  const rest = without(hand, move.tile);
  if (move.kind === 'discard')
    return { tiles: [], points: 0, row: rowAfterDiscard(row, move.tile, move.end), hand: rest };
  const run = bestRun(rowAfterMeld(row, move), rest);
  return { ...run, tiles: [move.tile, ...run.tiles], points: meldTotal(row, move) + run.points };
}

const runOf = ({ table, hand }: CantonView, move: CantonMove): Run => runFrom(table.row, hand, move);

const unseenIn = ({ table, hand }: CantonView): Domino[] =>
  DOUBLE_SIX.filter(({ id }) => unseenBits(table, hand) & (1 << id));

const richestMeld = (row: Row, tile: Domino): number =>
  Math.max(0, ...meldsFor(row, [tile]).map((meld) => meldTotal(row, meld)));

/** The unseen tiles that could meld on a row, and all that they would score. */
function threatsTo(view: CantonView, row: Row): { readonly tiles: Domino[]; readonly points: number } {
  const tiles = unseenIn(view).filter((tile) => richestMeld(row, tile) > 0);
  return { tiles, points: sum(tiles.map((tile) => richestMeld(row, tile))) };
}

/** How few unseen tiles need be able to meld, once the turn that this move begins has ended in a discard. */
function exposure(view: CantonView, move: CantonMove): number {
  const { row, hand } = runOf(view, move);
  if (move.kind === 'discard' || hand.length === 0) return threatsTo(view, row).tiles.length;
  const unseen = unseenBits(view.table, view.hand);
  return Math.min(...hand.flatMap((tile) => ENDS.map((end) => countBits(unseen & repliesTo(row, tile, end)))));
}

/** The hand's tiles that would meld at the mover's next turn, by the discards that an opponent could make meanwhile. */
function comeback(view: CantonView, move: CantonMove): { readonly share: number; readonly tile?: Domino } {
  const { row, hand } = runOf(view, move);
  const rows = unseenIn(view).flatMap((tile) => ENDS.map((end) => rowAfterDiscard(row, tile, end)));
  const melds = (tile: Domino): number => rows.filter((each) => richestMeld(each, tile) > 0).length;
  return {
    share: rows.filter((each) => meldsFor(each, hand).length > 0).length / (rows.length || 1),
    tile: best(hand, melds),
  };
}

const bothDiscard = (...moves: CantonMove[]): boolean => moves.every(({ kind }) => kind === 'discard');
const namesIn = ({ tiles }: Run): string => listed(tiles.map(({ name }) => name));

const goingOut: CantonTheme = {
  id: 'going-out',
  name: 'Going out',
  practice: { drawAfter: 'play' },
  lesson:
    'Once the boneyard is empty, whoever plays their last tile scores every pip that the others still hold. A meld keeps the turn, so count whether a run of them, and one last discard, empties your hand first.',
  fact({ view, better, other }) {
    const [run, otherRun] = [runOf(view, better), runOf(view, other)];
    const isOut = ({ hand, tiles }: Run): boolean => view.stockSize === 0 && hand.length <= Number(tiles.length > 0);
    return (
      isOut(run) &&
      !isOut(otherRun) &&
      ((said) =>
        `the boneyard is empty, and melding ${namesIn(run)} goes out this turn, for the bonus; ${said.other} does not`)
    );
  },
};

const takeTheMeld: CantonTheme = {
  id: 'take-the-meld',
  name: 'Take the meld',
  lesson:
    'Before you discard, try each tile against both ends: 12 with one tile, or 10, 20 or 30 with two. A meld scores, draws a tile and keeps the turn, and one that you pass up seldom waits for you.',
  fact: ({ view, better, other }) =>
    !bothDiscard(better) &&
    bothDiscard(other) &&
    ((said) =>
      `${said.better} scores ${meldPoints(view.table, better)} and keeps the turn; ${said.other} passes that up`),
};

const orderOfMelds: CantonTheme = {
  id: 'order-of-melds',
  name: 'The order of melds',
  lesson:
    'Each meld uncovers new ends. When you have a choice, look at what each would leave, and begin with the one that lets you meld again. Two small melds beat one large one.',
  fact({ view, better, other }) {
    const [run, otherRun] = [runOf(view, better), runOf(view, other)];
    const then = listed(run.tiles.slice(1).map(({ name }) => name));
    return (
      run.points > otherRun.points &&
      otherRun.points > 0 &&
      ((said) =>
        `${said.better} ${then ? `lets ${then} meld next, for ${run.points} in all` : `scores ${run.points}`}; ${said.other} leads to only ${otherRun.points}`)
    );
  },
};

const safeDiscard: CantonTheme = {
  id: 'safe-discard',
  name: 'The safe discard',
  lesson:
    'A discard sets the ends for the next player. Work out which totals would meld there, and count the unseen tiles that have them. Totals of 5 to 7 are common; one that is gone, or in your own hand, is safe.',
  fact({ view, better, other }) {
    if (!bothDiscard(better, other)) return false;
    const [few, many] = [better, other].map((move) => threatsTo(view, runOf(view, move).row).tiles);
    return (
      few.length < many.length &&
      ((said) =>
        `after ${said.better}, ${few.length > 0 ? 'only ' : ''}${some(few)} could meld; after ${said.other}, ${some(many)} could`)
    );
  },
};

const giveLittle: CantonTheme = {
  id: 'give-little',
  name: 'Give away little',
  lesson:
    'When every discard can be taken, choose the one that pays least. Light ends make 10 or 12; heavy ends make 20 or 30.',
  fact({ view, better, other }) {
    if (!bothDiscard(better, other)) return false;
    const [less, more] = [better, other].map((move) => threatsTo(view, runOf(view, move).row));
    const each = ({ points, tiles }: typeof less): number => Math.round(points / (tiles.length || 1));
    return (
      less.points < more.points &&
      each(less) < each(more) &&
      ((said) =>
        `a meld after ${said.better} would be worth about ${each(less)}; after ${said.other}, about ${each(more)}`)
    );
  },
};

const bait: CantonTheme = {
  id: 'bait',
  name: 'The bait',
  lesson:
    'A player who cannot meld covers only one end. So lay a tile that your own hand can meld with, and keep the tile that does it: often the row is still yours when the turn comes back.',
  fact({ view, seat, better, other }) {
    if (!bothDiscard(better, other)) return false;
    const [often, seldom] = [better, other].map((move) => comeback(view, move));
    const tenths = ({ share }: typeof often): number => Math.round(10 * share);
    return (
      often.share - seldom.share >= 0.12 &&
      ((said) =>
        `${said.better} sets up ${said.names.whose(seat)} ${often.tile?.name}: ${tenths(often)} in 10 of the discards that could follow leave a meld; after ${said.other}, ${tenths(seldom)}`)
    );
  },
};

const safeRow: CantonTheme = {
  id: 'safe-row',
  name: 'Leave a safe row',
  lesson:
    'Every run of melds ends in a discard. Before you meld, look at the row that will be left, and at whether you hold a safe tile for it. A small meld that opens the row can cost more than it scores.',
  fact({ view, better, other }) {
    const [few, many] = [better, other].map((move) => exposure(view, move));
    return (
      !bothDiscard(better, other) &&
      few < many &&
      ((said) =>
        `${said.better} can end the turn with ${few || 'none'} of the unseen tiles able to meld; ${said.other}, with ${many} at best`)
    );
  },
};

const spareTotal: CantonTheme = {
  id: 'spare-total',
  name: 'Throw the spare',
  lesson:
    'Only totals matter, so two tiles with one total make the same melds. Discard one of those, and keep as many different totals as you can.',
  fact({ view, seat, better, other }) {
    const twin = ({ tile }: CantonMove): Domino | undefined =>
      view.hand.find((each) => each !== tile && each.pips === tile.pips);
    return (
      bothDiscard(better, other) &&
      twin(better) !== undefined &&
      !twin(other) &&
      ((said) =>
        `${better.tile.name} is spare, as ${twin(better)?.name} makes ${better.tile.pips} too; ${other.tile.name} is ${said.names.whose(seat)} only ${other.tile.pips}`)
    );
  },
};

export const CANTON_THEMES = [goingOut, takeTheMeld, orderOfMelds, safeDiscard, bait, giveLittle, safeRow, spareTotal];
