import { Box } from 'ink';
import type { ReactNode } from 'react';
import { openNumber } from '../../../games/line/chain.ts';
import { highestIn } from '../../../games/line/options.ts';
import type { LineMove, LineView } from '../../../games/line/state.ts';
import { chainWith } from '../../../games/line/state.ts';
import { capitalised } from '../../../util/text.ts';
import type { Face } from '../../art/domino.ts';
import { MOST_PIPS, numeralsFor } from '../../art/domino.ts';
import { advice, faint, strong } from '../../art/palette.ts';
import type { Picture } from '../../art/picture.ts';
import { widthOf } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { handPicture, markPlayable } from '../../parts/hand-picture.ts';
import { slotsByTile } from '../../parts/hands.ts';
import { MoveLine } from '../../parts/MoveLine.tsx';
import type { Table, TableProps } from '../../parts/presenter.ts';
import { clickable } from '../../terminal/targets.ts';
import type { Size } from '../../terminal/terminal.ts';
import { endsAlone, shortenedChain, wholeChain } from './chain-picture.ts';
import { seatsAround, seatsPicture } from './seats.ts';
import { countSum, PAST_THE_TARGET, undealt } from './words.ts';

export type LineProps = TableProps<LineView, LineMove>;

/** What one game of a line adds to the table that they all share. */
export interface LineLook {
  /** In a game that counts the ends: what a move would score. */
  points?(view: LineView, move: LineMove): number;
  overshoots?(view: LineView, move: LineMove): boolean;
  /** Drawn under the players. */
  board?(props: LineProps): Picture;
  /** Whether play goes counter-clockwise, with the next seat on the player's right. */
  readonly counterClockwise?: boolean;
}

/** With this many rows for the chain and the hand, the window counts as large. */
const LARGE_ROWS = 22;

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
  const verdict = overshoots?.(view, move) ? PAST_THE_TARGET : scored > 0 ? advice(`, scoring ${scored}`) : '';
  return [`${now}   ${faint('after this move:')} ${countSum(chainWith(table, move.tile, move.end))}${verdict}`];
}

/** The chain's face and the hand's rows, from the most wanted down. A large window favours the chain, a small one the hand. */
function layouts(highest: number, rows: number): (readonly [Face, number])[] {
  const faces: Face[] = highest > MOST_PIPS ? [3] : ['pips'];
  const narrow = numeralsFor(highest);
  const chainFirst =
    rows >= LARGE_ROWS ? [...faces, 3 as const].flatMap((face) => [[face, 9] as const, [face, 5] as const]) : [];
  return [
    ...chainFirst,
    ...[9, 5, 3].flatMap((handRows) => [...faces, narrow].map((face) => [face, handRows] as const)),
  ];
}

/** The first layout with space for the whole chain; failing that, a small hand and the chain's ends. */
function chainAndHand(props: LineProps, look: LineLook, area: Size, handColumns: number): readonly [Picture, Picture] {
  const { view, choice, faceUp } = props;
  const { chain } = view.table;
  const highest = highestIn(view.options);
  const aim = choice.move?.end ?? null;
  const mark = (moves: readonly LineMove[]): string | undefined => {
    const most = Math.max(0, ...moves.map((move) => look.points?.(view, move) ?? 0));
    return props.marks && most > 0 ? `+${most}` : markPlayable(moves);
  };
  const handIn = (rows: number): Picture =>
    handPicture(
      props,
      { columns: handColumns, rows: faceUp ? area.rows - 5 : Math.min(rows, area.rows - 1) },
      { highest, mark },
    );
  const above = (hand: Picture): Size => ({ ...area, rows: area.rows - hand.length });
  if (!chain) return [[clickable('place:', faint('The chain starts here.'))], handIn(9)];

  for (const [face, rows] of layouts(highest, area.rows)) {
    const hand = handIn(rows);
    const whole = wholeChain(chain, face, above(hand), aim);
    if (whole) return [whole, hand];
  }
  for (const hand of (area.rows >= 15 ? [5, 3] : [3]).map(handIn)) {
    const shortened = shortenedChain(chain, numeralsFor(highest), above(hand), aim);
    if (shortened) return [shortened, hand];
  }
  return [endsAlone(chain, aim), handIn(3)];
}

function draw(props: LineProps, look: LineLook): ReactNode {
  const { view, area, faceUp } = props;
  const { far, near } = look.counterClockwise && !faceUp ? seatsAround(props) : { far: seatsPicture(props), near: [] };
  const top = [...far, ...(look.board?.(props) ?? [])];
  const count = countLine(props, look);
  const middle = { ...area, rows: area.rows - top.length - count.length - 1 };
  const [chain, hand] = chainAndHand(props, look, middle, area.columns - widthOf(near));
  return (
    <>
      <Art>{top}</Art>
      <Middle>
        <Art>{chain}</Art>
      </Middle>
      <Box justifyContent="center" alignItems="flex-end">
        <Art>{near}</Art>
        <Art>{hand}</Art>
      </Box>
      <Art>{count}</Art>
      <MoveLine {...props} label={(move) => moveName(view, move, props.marks ? look : {})} aside={undealt(view)} />
    </>
  );
}

export const lineTable = (look: LineLook = {}): Table<LineView, LineMove> => ({
  Draw: (props) => draw(props, look),
  slots: slotsByTile,
});
