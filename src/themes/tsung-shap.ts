import { unseenIn } from '../bots/tactics/tsung-shap.ts';
import {
  capturePoints,
  capturesFor,
  pointsFor,
  rowAfter,
  type TsungShapMove,
  type TsungShapView,
} from '../games/tsung-shap/rules.ts';
import type { Domino } from '../tiles/domino.ts';
import { best, sum } from '../util/lists.ts';
import type { Theme } from './theme.ts';

type TsungShapTheme = Theme<TsungShapView, TsungShapMove>;

const takeTheCapture: TsungShapTheme = {
  id: 'take-the-capture',
  name: 'Take the capture',
  lesson:
    "Try the turned tile against both ends: the same tile, or a total of ten, twenty or thirty. A capture that you miss is your opponent's to claim.",
  fact({ view: { table }, better, other }) {
    const [more, less] = [pointsFor(table, better), pointsFor(table, other)];
    return (
      more > less && ((said) => `${said.better} scores ${more}, and ${said.other} ${less ? `only ${less}` : 'nothing'}`)
    );
  },
};

const safeEnd: TsungShapTheme = {
  id: 'safe-end',
  name: 'Cover the rich end',
  lesson:
    'A pair is worth far more than a triplet. Put your tile over an end whose twin is still unseen, and leave open the ends that little can take.',
  fact({ view: { table }, better, other }) {
    const unseen = unseenIn(table);
    const pointsOn =
      (move: TsungShapMove) =>
      (tile: Domino): number => {
        const row = rowAfter(table, move);
        return Math.max(0, ...capturesFor(row, tile).map((meld) => capturePoints(row, meld)));
      };
    const [less, more] = [better, other].map((move) => sum(unseen.map(pointsOn(move))));
    const threat = best(unseen, (tile) => pointsOn(other)(tile) - pointsOn(better)(tile));
    return (
      (more - less) / unseen.length > Math.max(0, pointsFor(table, other) - pointsFor(table, better)) &&
      ((said) =>
        `after ${said.other}, an unseen ${threat.name} could take ${pointsOn(other)(threat)}; after ${said.better}, ${pointsOn(better)(threat) || 'nothing'}`)
    );
  },
};

export const TSUNG_SHAP_THEMES = [takeTheCapture, safeEnd];
