import { ENDS } from '../../core/game/notation.ts';
import type { Hand } from '../../core/game/rounds.ts';
import { DOUBLE_SIX, type Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, sum, without } from '../../core/util/lists.ts';
import { countBits } from '../../search/bits.ts';
import { meldTotal, type Row, rowAfterDiscard, rowAfterMeld, tilesTaken } from '../shared/row.ts';
import type { Pair, Theme } from '../shared/theme.ts';
import { meldsFor } from './melds.ts';
import type { CantonMove, CantonView } from './rules.ts';
import { meldPoints } from './rules.ts';
import { repliesTo, unseenBits } from './tactics.ts';
import { m } from './themes.en.ts';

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

const goingOut: CantonTheme = {
  id: 'going-out',
  name: m.goingOutName,
  practice: { drawAfter: 'play' },
  lesson: m.goingOutLesson,
  fact({ view, better, other }) {
    const run = wayOut(view, better);
    if (!run || wayOut(view, other)) return false;
    return (said) =>
      m.goingOut({ melds: namesOf(run.tiles), discard: run.hand.at(0)?.name ?? null, other: said.other });
  },
};

const takeTheMeld: CantonTheme = {
  id: 'take-the-meld',
  name: m.takeTheMeldName,
  lesson: m.takeTheMeldLesson,
  fact({ view, better, other }) {
    if (better.kind === 'discard' || other.kind !== 'discard') return false;
    const [taken, points] = [namesOf(tilesTaken(view.table.row, better)), meldPoints(view.table, better)];
    const isLast = view.stockSize === 0 && view.hand.length === 1;
    return (said) =>
      (isLast ? m.takeTheLastMeld : m.takeTheMeld)({ better: said.better, other: said.other, taken, points });
  },
};

const orderOfMelds: CantonTheme = {
  id: 'order-of-melds',
  name: m.orderOfMeldsName,
  lesson: m.orderOfMeldsLesson,
  fact({ view, better, other }) {
    const [run, otherRun] = [runOf(view, better), runOf(view, other)];
    if (otherRun.points === 0 || run.points <= otherRun.points) return false;
    const [next, points, otherPoints] = [namesOf(run.tiles.slice(1)), run.points, otherRun.points];
    return (said) => m.orderOfMelds({ better: said.better, other: said.other, next, points, otherPoints });
  },
};

const safeDiscard: CantonTheme = {
  id: 'safe-discard',
  name: m.safeDiscardName,
  lesson: m.safeDiscardLesson,
  fact(pair) {
    if (!arePlainDiscards(pair)) return false;
    const { view, better, other } = pair;
    const [few, many] = [better, other].map((move) => threatsTo(view, runOf(view, move).row).tiles);
    return (
      few.length < many.length &&
      ((said) => m.safeDiscard({ better: said.better, other: said.other, few: namesOf(few), many: namesOf(many) }))
    );
  },
};

const giveLittle: CantonTheme = {
  id: 'give-little',
  name: m.giveLittleName,
  lesson: m.giveLittleLesson,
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
        m.giveLittle({
          better: said.better,
          other: said.other,
          less: { tiles: namesOf(less.tiles), average: each(less) },
          more: { tiles: namesOf(more.tiles), average: each(more) },
        }))
    );
  },
};

const bait: CantonTheme = {
  id: 'bait',
  name: m.baitName,
  lesson: m.baitLesson,
  fact({ view, seat, better, other }) {
    if (!bothDiscard(better, other) || view.hand.length < 2) return false;
    const [often, seldom] = [better, other].map((move) => comeback(view, move));
    const discards = ENDS.length * unseenIn(view).length;
    return (
      (often.count - seldom.count) / discards >= 0.12 &&
      ((said) =>
        m.bait({
          better: said.better,
          other: said.other,
          who: said.person(seat),
          tile: often.tile.name,
          discards,
          often: often.count,
          seldom: seldom.count,
        }))
    );
  },
};

const safeRow: CantonTheme = {
  id: 'safe-row',
  name: m.safeRowName,
  lesson: m.safeRowLesson,
  fact({ view, better, other }) {
    if (better.kind === 'discard' || other.kind === 'discard' || wayOut(view, better) || wayOut(view, other))
      return false;
    const [few, many] = [better, other].map((move) => exposure(view, move));
    return (
      few < many &&
      Number.isFinite(many) &&
      runOf(view, other).points - runOf(view, better).points <= 2 * (many - few) &&
      ((said) => m.safeRow({ better: said.better, other: said.other, few, many }))
    );
  },
};

const spareTotal: CantonTheme = {
  id: 'spare-total',
  name: m.spareTotalName,
  lesson: m.spareTotalLesson,
  fact({ view, seat, better, other }) {
    const twin = ({ tile }: CantonMove): Domino | undefined =>
      view.hand.find((each) => each !== tile && each.pips === tile.pips);
    const kept = twin(better);
    if (!bothDiscard(better, other) || !kept || twin(other)) return false;
    return (said) =>
      m.spareTotal({
        spare: better.tile.name,
        twin: kept.name,
        pips: kept.pips,
        only: other.tile.name,
        onlyPips: other.tile.pips,
        who: said.person(seat),
      });
  },
};

export const CANTON_THEMES = [goingOut, takeTheMeld, orderOfMelds, safeDiscard, bait, giveLittle, safeRow, spareTotal];
