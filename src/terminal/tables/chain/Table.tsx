import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Language } from '../../../core/language/message.ts';
import { openNumber } from '../../../games/chain/chain.ts';
import { highestIn } from '../../../games/chain/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainWith } from '../../../games/chain/state.ts';
import { m } from '../../../games/chain/words.en.ts';
import { countSum, undealt } from '../../../games/chain/words.ts';
import { lacksIn } from '../../../games/shared/lacks.ts';
import { slotsByPoints } from '../../../games/shared/picking.ts';
import { faint, helpful, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../drawing.ts';
import { markPlayable } from '../shared/hand-picture.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { seatsRound } from '../shared/seating.ts';
import { type Arrangement, arranged, heightOf, tilesIn } from './arrange.ts';

export type ChainProps = TableProps<ChainView, ChainMove>;

/** No hint needs more of the table's rows than this. */
const MOST_LENT = 4;

/** What one game of a chain adds to the table that they all share. */
export interface ChainLook {
  /** In a game that counts the ends: what a move would score. */
  points?(view: ChainView, move: ChainMove): number;
  overshoots?(view: ChainView, move: ChainMove): boolean;
  /** A board, which is drawn under the players. */
  board?(props: ChainProps): Picture;
  readonly counterClockwise?: boolean;
}

function moveName(t: Language, view: ChainView, move: ChainMove, { points }: ChainLook): string {
  const { kind, tile, end } = move;
  const { chain } = view.table;
  if (!tile) return t(kind === 'draw' ? m.offerDraw : m.offerKnock);
  const scored = points?.(view, move) ? ` +${points(view, move)}` : '';
  if (!chain || !end) return t(m.offerOpening({ tile: tile.name })) + scored;
  return t((points ? m.offerShortPlay : m.offerPlay)({ end, number: openNumber(chain, end) })) + scored;
}

/** The count as it stands, and as the move that is pointed at would leave it. */
function countLine(
  { view, marks, names: { t }, choice: { move } }: ChainProps,
  { points, overshoots }: ChainLook,
): Picture {
  if (!points) return [];
  const { table } = view;
  const now = t(m.ends({ sum: strong(table.chain ? countSum(table.chain) : t(m.noEndsYet)) }));
  if (!move?.tile || !marks) return [now];
  const scored = points(view, move);
  const verdict = overshoots?.(view, move)
    ? `, ${t(m.pastTheTarget)}`
    : scored > 0
      ? helpful(`, ${t(m.scoring({ points: scored }))}`)
      : '';
  return [`${now}   ${faint(t(m.afterThisMove))} ${countSum(chainWith(table, move.tile, move.end))}${verdict}`];
}

interface Layout extends Arrangement {
  readonly top: Picture;
  readonly count: Picture;
}

function laidOut(props: ChainProps, look: ChainLook): Layout {
  const { view, area, marks, names } = props;
  const seating = seatsRound(props, {
    counterClockwise: look.counterClockwise,
    detail: (seat, width) => lacksIn(names.t, view, seat, highestIn(view.options), width),
  });
  const top = [...seating.far, ...(look.board?.(props) ?? [])];
  const count = countLine(props, look);
  const mark = (moves: readonly ChainMove[]): string | undefined => {
    const most = Math.max(0, ...moves.map((move) => look.points?.(view, move) ?? 0));
    return marks && most > 0 ? `+${most}` : markPlayable(moves);
  };
  const rows = area.rows - top.length - count.length - 1;
  return { top, count, ...arranged(props, seating, mark, { ...area, rows }) };
}

/** A chain may wind in many ways, so the only way to know how few rows it needs is to try. */
function fewestRows(props: ChainProps, look: ChainLook): number {
  const { area } = props;
  const usual = laidOut(props, look);
  const showsAsMuch = (rows: number): boolean => {
    const { top, count, middle, near } = laidOut({ ...props, area: { ...area, rows } }, look);
    return (
      top.length + heightOf(middle) + heightOf(near) + count.length < rows &&
      tilesIn(middle) >= tilesIn(usual.middle) &&
      tilesIn(near) >= tilesIn(usual.near)
    );
  };
  let rows = area.rows;
  while (rows > area.rows - MOST_LENT && showsAsMuch(rows - 1)) rows--;
  return rows;
}

function draw(props: ChainProps, look: ChainLook): ReactNode {
  const { view, marks } = props;
  const { t } = props.names;
  const { top, count, middle, near } = laidOut(props, look);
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
      <MoveLine {...props} label={(move) => moveName(t, view, move, marks ? look : {})} aside={t(undealt(view))} />
    </>
  );
}

export const chainRenderer = (look: ChainLook = {}): Renderer<ChainView, ChainMove> => ({
  Draw: (props) => draw(props, look),
  fewestRows: (props) => fewestRows(props, look),
  slots: slotsByPoints(look.points ?? (() => 0)),
});
