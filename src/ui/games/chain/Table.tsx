import { Box } from 'ink';
import type { ReactNode } from 'react';
import { openNumber } from '../../../games/chain/chain.ts';
import { highestIn } from '../../../games/chain/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainWith } from '../../../games/chain/state.ts';
import { capitalised } from '../../../util/text.ts';
import { faint, helpful, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../presenter.ts';
import { markPlayable } from '../shared/hand-picture.ts';
import { slotsByPoints } from '../shared/hands.ts';
import { lacksIn } from '../shared/lacks.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { seatsRound } from '../shared/seating.ts';
import { arranged } from './arrange.ts';
import { countSum, PAST_THE_TARGET, undealt } from './words.ts';

export type ChainProps = TableProps<ChainView, ChainMove>;

/** What one game of a chain adds to the table that they all share. */
export interface ChainLook {
  /** In a game that counts the ends: what a move would score. */
  points?(view: ChainView, move: ChainMove): number;
  overshoots?(view: ChainView, move: ChainMove): boolean;
  /** Drawn under the players. */
  board?(props: ChainProps): Picture;
  readonly counterClockwise?: boolean;
}

function moveName(view: ChainView, move: ChainMove, { points }: ChainLook): string {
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
function countLine({ view, marks, choice: { move } }: ChainProps, { points, overshoots }: ChainLook): Picture {
  if (!points) return [];
  const { table } = view;
  const now = `Ends: ${strong(table.chain ? countSum(table.chain) : 'none yet')}`;
  if (!move?.tile || !marks) return [now];
  const scored = points(view, move);
  const verdict = overshoots?.(view, move) ? PAST_THE_TARGET : scored > 0 ? helpful(`, scoring ${scored}`) : '';
  return [`${now}   ${faint('after this move:')} ${countSum(chainWith(table, move.tile, move.end))}${verdict}`];
}

function draw(props: ChainProps, look: ChainLook): ReactNode {
  const { view, area, marks } = props;
  const seating = seatsRound(props, {
    counterClockwise: look.counterClockwise,
    detail: (seat, width) => lacksIn(view, seat, highestIn(view.options), width),
  });
  const top = [...seating.far, ...(look.board?.(props) ?? [])];
  const count = countLine(props, look);
  const mark = (moves: readonly ChainMove[]): string | undefined => {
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

export const chainRenderer = (look: ChainLook = {}): Renderer<ChainView, ChainMove> => ({
  Draw: (props) => draw(props, look),
  slots: slotsByPoints(look.points ?? (() => 0)),
});
