import { ENDS } from '../../core/game/notation.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { counted } from '../../core/language/english.ts';
import { DOUBLE_SIX, type Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, sum, without } from '../../core/util/lists.ts';
import { countBits } from '../../search/bits.ts';
import { meldTotal, type Row, rowAfterDiscard, rowAfterMeld, tilesTaken } from '../shared/row.ts';
import { type Pair, some, someUnseen, type Theme } from '../shared/theme.ts';
import { meldsFor } from './melds.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { meldPoints } from './rules.ts';
import { repliesTo, unseenBits } from './tactics.ts';

type CantonTheme = Theme<CantonView, CantonMove>;

/** Melds made one after another, and what they leave. */
interface Run {
  readonly tiles: readonly Domino[];
  readonly points: number;
  readonly row: Row;
  readonly hand: Hand;
}

/** Every way to go on melding from the hand as it stands, stopping at once included. Tiles yet to be drawn are left out. */
function runsOn(row: Row, hand: Hand): Run[] {
  return [{ tiles: [], points: 0, row, hand }, ...meldsFor(row, hand).flatMap((meld) => runsFrom(row, hand, meld))];
}

/** Those that begin with this move. A discard melds nothing. */
function runsFrom(row: Row, hand: Hand, move: CantonMove): Run[] {
  const rest = without(hand, move.tile);
  if (move.kind === 'discard')
    return [{ tiles: [], points: 0, row: rowAfterDiscard(row, move.tile, move.end), hand: rest }];
  return runsOn(rowAfterMeld(row, move), rest).map((run) => ({
    ...run,
    tiles: [move.tile, ...run.tiles],
    points: meldTotal(row, move) + run.points,
  }));
}

const runsOf = ({ table, hand }: CantonView, move: CantonMove): Run[] => runsFrom(table.row, hand, move);

/** The one that scores most. */
const runOf = (view: CantonView, move: CantonMove): Run => best(runsOf(view, move), ({ points }) => points);

/** With the boneyard empty: the run that goes out, by itself or with one last discard. */
function wayOut(view: CantonView, move: CantonMove): Run | undefined {
  const runs = view.stockSize === 0 ? runsOf(view, move) : [];
  const out = runs.filter(({ hand, tiles }) => hand.length <= Number(tiles.length > 0));
  return out.length > 0 ? best(out, ({ points }) => points) : undefined;
}

const unseenIn = ({ table, hand }: CantonView): Domino[] =>
  DOUBLE_SIX.filter(({ id }) => unseenBits(table, hand) & (1 << id));

const richestMeld = (row: Row, tile: Domino): number =>
  Math.max(0, ...meldsFor(row, [tile]).map((meld) => meldTotal(row, meld)));

/** The unseen tiles that could meld on a row, and all that they would score. */
function threatsTo(view: CantonView, row: Row): { readonly tiles: Domino[]; readonly points: number } {
  const tiles = unseenIn(view).filter((tile) => richestMeld(row, tile) > 0);
  return { tiles, points: sum(tiles.map((tile) => richestMeld(row, tile))) };
}

/** How few unseen tiles need be able to meld, once the turn that this meld begins has ended in a discard. */
function exposure(view: CantonView, move: CantonMove): number {
  const unseen = unseenBits(view.table, view.hand);
  const afterDiscards = ({ row, hand }: Run): number[] =>
    hand.flatMap((tile) => ENDS.map((end) => countBits(unseen & repliesTo(row, tile, end))));
  return Math.min(...runsOf(view, move).flatMap(afterDiscards));
}

/** Of the discards that could follow this one, how many leave the mover a meld, and the tile that makes most of those. */
function comeback(view: CantonView, move: CantonMove): { readonly count: number; readonly tile: Domino } {
  const { row, hand } = runOf(view, move);
  const rows = unseenIn(view).flatMap((tile) => ENDS.map((end) => rowAfterDiscard(row, tile, end)));
  const melds = (tile: Domino): number => rows.filter((each) => richestMeld(each, tile) > 0).length;
  return { count: rows.filter((each) => meldsFor(each, hand).length > 0).length, tile: best(hand, melds) };
}

const bothDiscard = (...moves: CantonMove[]): boolean => moves.every(({ kind }) => kind === 'discard');

/** Whether both moves are discards that leave the round going. */
const arePlainDiscards = ({ view, better, other }: Pair<CantonView, CantonMove>): boolean =>
  bothDiscard(better, other) && !wayOut(view, better);

const inOrder = (tiles: readonly Domino[]): string => namesOf(tiles).join(', then ');

const goingOut: CantonTheme = {
  id: 'going-out',
  name: 'Going out',
  practice: { drawAfter: 'play' },
  lesson:
    'Once the boneyard is empty, whoever plays their last tile scores every pip that the others still hold. A meld keeps the turn, so count whether a run of them, and one last discard, empties your hand first.',
  fact({ view, better, other }) {
    const run = wayOut(view, better);
    if (!run || wayOut(view, other)) return false;
    const [last] = run.hand;
    return (said) =>
      last
        ? `with the boneyard empty, melding ${inOrder(run.tiles)}, and discarding ${last.name} goes out, and scores the pips that others hold; ${said.other} cannot go out this turn`
        : `with the boneyard empty, melding ${inOrder(run.tiles)} goes out, and scores the pips that others hold; ${said.other} cannot go out this turn`;
  },
};

const takeTheMeld: CantonTheme = {
  id: 'take-the-meld',
  name: 'Take the meld',
  lesson:
    'Before you discard, try each tile against both ends: 12 with one tile, or 10, 20 or 30 with two. A meld scores, draws a tile and keeps the turn, and one that you pass up seldom waits for you.',
  fact({ view, better, other }) {
    if (better.kind === 'discard' || other.kind !== 'discard') return false;
    const [taken, points] = [some(tilesTaken(view.table.row, better)), meldPoints(view.table, better)];
    const isLast = view.stockSize === 0 && view.hand.length === 1;
    return (said) =>
      isLast
        ? `${said.better} takes ${taken} for ${points} as it goes out; ${said.other} takes nothing`
        : `${said.better} takes ${taken} for ${points}, and keeps the turn; ${said.other} passes that up`;
  },
};

const orderOfMelds: CantonTheme = {
  id: 'order-of-melds',
  name: 'The order of melds',
  lesson:
    'Each meld uncovers new ends. When you have a choice, look at what each would leave, and begin with the one that lets you meld again. Two small melds beat one large one.',
  fact({ view, better, other }) {
    const [run, otherRun] = [runOf(view, better), runOf(view, other)];
    if (otherRun.points === 0 || run.points <= otherRun.points) return false;
    return (said) =>
      run.tiles.length > 1
        ? `${said.better} lets ${inOrder(run.tiles.slice(1))} meld next, for ${run.points} in all; starting by ${said.other}, this hand makes ${otherRun.points} at most`
        : `${said.better} scores ${run.points}; starting by ${said.other}, this hand makes ${otherRun.points} at most`;
  },
};

const safeDiscard: CantonTheme = {
  id: 'safe-discard',
  name: 'The safe discard',
  lesson:
    'A discard sets the ends for the next player. Work out which totals would meld there, and count the unseen tiles that have them. Totals of 5 to 7 are common; one that is gone, or in your own hand, is safe.',
  fact(pair) {
    if (!arePlainDiscards(pair)) return false;
    const { view, better, other } = pair;
    const [few, many] = [better, other].map((move) => threatsTo(view, runOf(view, move).row).tiles);
    return (
      few.length < many.length &&
      ((said) => `after ${said.better}, ${someUnseen(few)} could meld; after ${said.other}, ${someUnseen(many)} could`)
    );
  },
};

const giveLittle: CantonTheme = {
  id: 'give-little',
  name: 'Give away little',
  lesson:
    'When every discard can be taken, choose the one that pays least. Light ends make 10 or 12; heavy ends make 20 or 30.',
  fact(pair) {
    if (!arePlainDiscards(pair)) return false;
    const { view, better, other } = pair;
    const [less, more] = [better, other].map((move) => threatsTo(view, runOf(view, move).row));
    const each = ({ points, tiles }: typeof less): number => Math.round(points / tiles.length);
    return (
      less.points > 0 &&
      less.points < more.points &&
      each(less) < each(more) &&
      ((said) =>
        `after ${said.better}, ${someUnseen(less.tiles)} could meld, for ${each(less)} on average; after ${said.other}, ${someUnseen(more.tiles)}, for ${each(more)}`)
    );
  },
};

const bait: CantonTheme = {
  id: 'bait',
  name: 'The bait',
  lesson:
    'A player who cannot meld covers only one end. So lay a tile that your own hand can meld with, and keep the tile that does it: often the row is still yours when the turn comes back.',
  fact({ view, seat, better, other }) {
    if (!bothDiscard(better, other) || view.hand.length < 2) return false;
    const [often, seldom] = [better, other].map((move) => comeback(view, move));
    const discards = ENDS.length * unseenIn(view).length;
    return (
      (often.count - seldom.count) / discards >= 0.12 &&
      (({ names, ...said }) =>
        `${said.better} sets up ${names.whose(seat)} ${often.tile.name}: of the ${discards} discards that could come next, ${often.count} would leave ${names.mid(seat)} a meld; after ${said.other}, ${seldom.count || 'none'} would`)
    );
  },
};

const safeRow: CantonTheme = {
  id: 'safe-row',
  name: 'Leave a safe row',
  lesson:
    'Every run of melds ends in a discard. Before you meld, look at the row that will be left, and at whether you hold a safe tile for it. A small meld that opens the row can cost more than it scores.',
  fact({ view, better, other }) {
    if (better.kind === 'discard' || other.kind === 'discard' || wayOut(view, better) || wayOut(view, other))
      return false;
    const [few, many] = [better, other].map((move) => exposure(view, move));
    return (
      few < many &&
      Number.isFinite(many) &&
      runOf(view, other).points - runOf(view, better).points <= 2 * (many - few) &&
      ((said) =>
        `after ${said.other}, any discard from this hand lets at least ${counted(many, 'unseen tile')} meld; ${said.better} can hold that to ${few || 'none'}`)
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
        `${better.tile.name} is spare, as ${twin(better)?.name} has ${counted(better.tile.pips, 'pip')} too and makes the same melds; ${other.tile.name} is ${said.names.whose(seat)} only tile with ${other.tile.pips}`)
    );
  },
};

export const CANTON_THEMES = [goingOut, takeTheMeld, orderOfMelds, safeDiscard, bait, giveLittle, safeRow, spareTotal];
