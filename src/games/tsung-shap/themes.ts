import { counted } from '../../core/language/english.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { best, sum } from '../../core/util/lists.ts';
import { tilesTaken } from '../shared/row.ts';
import { some, type Theme } from '../shared/theme.ts';
import {
  captureIn,
  capturePoints,
  capturesFor,
  isSweep,
  pointsFor,
  rowAfter,
  type TsungShapMove,
  type TsungShapState,
  type TsungShapView,
} from './rules.ts';
import { unseenIn } from './tactics.ts';

type TsungShapTheme = Theme<TsungShapView, TsungShapMove>;

const takeTheCapture: TsungShapTheme = {
  id: 'take-the-capture',
  name: 'Take the capture',
  lesson:
    "Try the turned tile against both ends: the same tile, or a total of ten, twenty or thirty. A capture that you miss is your opponent's to claim.",
  fact({ view: { table }, seat, opponents: [opponent], better, other }) {
    const [more, less] = [pointsFor(table, better), pointsFor(table, other)];
    const capture = captureIn(table, better);
    // After a claim the turned tile is still to be played, so it gives up no capture.
    if (!capture || more <= less || other.kind === 'claim') return false;
    const tiles = some([capture.meld.tile, ...tilesTaken(capture.row, capture.meld)]);
    const isClaimable = better.kind !== 'claim' && other.kind === 'discard' && table.stacks[seat] > 0;
    return ({ names, ...said }) =>
      isClaimable
        ? `${said.better} scores ${more}, with ${tiles}; ${said.other} lets ${names.mid(opponent)} claim that instead`
        : `${said.better} scores ${more}, with ${tiles}; ${said.other} scores ${less || 'nothing'}`;
  },
};

/** Whether the opponent's next tile meets the row that this move leaves. */
function handsOver({ row, stacks }: TsungShapState, seat: number, move: TsungShapMove): boolean {
  if (move.kind === 'claim' || stacks[seat] === 0) return false;
  return move.kind === 'discard' ? capturesFor(row, move.tile).length === 0 : !isSweep(row, move);
}

const safeEnd: TsungShapTheme = {
  id: 'safe-end',
  name: 'Leave little to take',
  lesson:
    'A pair is worth far more than a triplet. Put your tile over an end whose twin is still unseen, and leave open the ends that little can take.',
  fact({ view: { table }, seat, better, other }) {
    if (!handsOver(table, seat, better) || !handsOver(table, seat, other)) return false;
    const unseen = unseenIn(table);
    const [safe, risky] = [better, other].map((move) => {
      const row = rowAfter(table, move);
      const worth = (tile: Domino): number =>
        Math.max(0, ...capturesFor(row, tile).map((meld) => capturePoints(row, meld)));
      const richest = best(unseen, worth);
      return { count: unseen.filter(worth).length, total: sum(unseen.map(worth)), richest, most: worth(richest) };
    });
    const sacrifice = Math.max(0, pointsFor(table, other) - pointsFor(table, better));
    if ((risky.total - safe.total) / unseen.length <= sacrifice) return false;
    if (safe.most < risky.most)
      return (said) =>
        safe.count === 0
          ? `after ${said.other}, an unseen ${risky.richest.name} would capture ${risky.most}; after ${said.better}, no unseen tile could capture`
          : `after ${said.other}, an unseen ${risky.richest.name} would capture ${risky.most}; after ${said.better}, no unseen tile could capture more than ${safe.most}`;
    return (
      safe.count < risky.count &&
      ((said) =>
        `after ${said.other}, ${risky.count} of the ${counted(unseen.length, 'unseen tile')} could capture; after ${said.better}, only ${safe.count}`)
    );
  },
};

export const TSUNG_SHAP_THEMES = [takeTheCapture, safeEnd];
