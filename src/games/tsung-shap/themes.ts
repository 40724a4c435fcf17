import type { Domino } from '../../core/tiles/domino.ts';
import { namesOf } from '../../core/tiles/tile.ts';
import { best, sum } from '../../core/util/lists.ts';
import { tilesTaken } from '../shared/row.ts';
import type { Theme } from '../shared/theme.ts';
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
import { m } from './themes.en.ts';

type TsungShapTheme = Theme<TsungShapView, TsungShapMove>;

const takeTheCapture: TsungShapTheme = {
  id: 'take-the-capture',
  name: m.takeTheCaptureName,
  lesson: m.takeTheCaptureLesson,
  fact({ view: { table }, seat, opponents: [opponent], better, other }) {
    const [more, less] = [pointsFor(table, better), pointsFor(table, other)];
    const capture = captureIn(table, better);
    // After a claim the turned tile is still to be played, so it gives up no capture.
    if (!capture || more <= less || other.kind === 'claim') return false;
    const tiles = namesOf([capture.meld.tile, ...tilesTaken(capture.row, capture.meld)]);
    const isClaimable = better.kind !== 'claim' && other.kind === 'discard' && table.stacks[seat] > 0;
    return (said) =>
      isClaimable
        ? m.captureOrBeClaimed({
            better: said.better,
            other: said.other,
            points: more,
            tiles,
            opponent: said.person(opponent),
          })
        : m.takeTheCapture({ better: said.better, other: said.other, points: more, tiles, otherPoints: less });
  },
};

/** Whether the opponent's next tile meets the row that this move leaves. */
function handsOver({ row, stacks }: TsungShapState, seat: number, move: TsungShapMove): boolean {
  if (move.kind === 'claim' || stacks[seat] === 0) return false;
  return move.kind === 'discard' ? capturesFor(row, move.tile).length === 0 : !isSweep(row, move);
}

const safeEnd: TsungShapTheme = {
  id: 'safe-end',
  name: m.safeEndName,
  lesson: m.safeEndLesson,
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
        m.smallerCapture({
          better: said.better,
          other: said.other,
          tile: risky.richest.name,
          points: risky.most,
          atMost: safe.most,
        });
    return (
      safe.count < risky.count &&
      ((said) =>
        m.fewerCaptures({
          better: said.better,
          other: said.other,
          unseen: unseen.length,
          many: risky.count,
          few: safe.count,
        }))
    );
  },
};

export const TSUNG_SHAP_THEMES = [takeTheCapture, safeEnd];
