import { Box } from 'ink';
import type { ReactNode } from 'react';
import { openNumber } from '../../../games/line/chain.ts';
import type { LineMove, LineView } from '../../../games/line/state.ts';
import { chainWith } from '../../../games/line/state.ts';
import { capitalised } from '../../../util/text.ts';
import { faint, helpful, strong } from '../../art/palette.ts';
import type { Picture } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { markPlayable } from '../../parts/hand-picture.ts';
import { slotsByPoints } from '../../parts/hands.ts';
import { MoveLine } from '../../parts/MoveLine.tsx';
import type { Table, TableProps } from '../../parts/presenter.ts';
import { seatsRound } from '../../parts/seating.ts';
import { arranged } from './arrange.ts';
import { shownLacks } from './lacks.ts';
import { countSum, PAST_THE_TARGET, undealt } from './words.ts';

export type LineProps = TableProps<LineView, LineMove>;

/** What one game of a line adds to the table that they all share. */
export interface LineLook {
  /** In a game that counts the ends: what a move would score. */
  points?(view: LineView, move: LineMove): number;
  overshoots?(view: LineView, move: LineMove): boolean;
  /** Drawn under the players. */
  board?(props: LineProps): Picture;
  readonly counterClockwise?: boolean;
}

function moveName(view: LineView, move: LineMove, { points }: LineLook): string {
  const { kind, tile, end } = move;
  const { chain } = view.table;
  if (!tile) return kind === 'draw' ? 'Nothing fits: draw a tile' : 'Nothing fits: knock';
  const scored = points?.(view, move) ? ` +${points(view, move)}` : '';
  if (!chain || !end) return `Open with ${tile.name}${scored}`;
  return points
    ? `${capitalised(end)} on ${openNumber(chain, end)}${scored}`
    : `Play ${end}, on the ${openNumber(chain, end)}`;
}

/** The count as it stands, and as the move that is pointed at would leave it. */
function countLine({ view, marks, choice: { move } }: LineProps, { points, overshoots }: LineLook): Picture {
  if (!points) return [];
  const { table } = view;
  const now = `Ends: ${strong(table.chain ? countSum(table.chain) : 'none yet')}`;
  if (!move?.tile || !marks) return [now];
  const scored = points(view, move);
  const verdict = overshoots?.(view, move) ? PAST_THE_TARGET : scored > 0 ? helpful(`, scoring ${scored}`) : '';
  return [`${now}   ${faint('after this move:')} ${countSum(chainWith(table, move.tile, move.end))}${verdict}`];
}

function draw(props: LineProps, look: LineLook): ReactNode {
  const { view, area, marks } = props;
  const seating = seatsRound(props, {
    counterClockwise: look.counterClockwise,
    detail: (seat, width) => shownLacks(view, seat, width),
  });
  const top = [...seating.far, ...(look.board?.(props) ?? [])];
  const count = countLine(props, look);
  const mark = (moves: readonly LineMove[]): string | undefined => {
    const most = Math.max(0, ...moves.map((move) => look.points?.(view, move) ?? 0));
    return marks && most > 0 ? `+${most}` : markPlayable(moves);
  };
  const { middle, near } = arranged(props, seating, mark, { ...area, rows: area.rows - top.length - count.length - 1 });
  return (
    <>
      <Art>{top}</Art>
      <Box flexGrow={1} alignItems="center">
        <Art>{middle.left}</Art>
        <Middle>
          <Art>{middle.centre}</Art>
        </Middle>
        <Art>{middle.right}</Art>
      </Box>
      <Box alignItems="flex-end">
        <Art>{near.left}</Art>
        <Middle>
          <Art>{near.centre}</Art>
        </Middle>
        <Art>{near.right}</Art>
      </Box>
      <Art>{count}</Art>
      <MoveLine {...props} label={(move) => moveName(view, move, marks ? look : {})} aside={undealt(view)} />
    </>
  );
}

export const lineTable = (look: LineLook = {}): Table<LineView, LineMove> => ({
  Draw: (props) => draw(props, look),
  slots: slotsByPoints(look.points ?? (() => 0)),
});
