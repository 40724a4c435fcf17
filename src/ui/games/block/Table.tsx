import { Box } from 'ink';
import type { ReactNode } from 'react';
import { openNumber } from '../../../games/block/chain.ts';
import type { BlockMove, BlockView } from '../../../games/block/state.ts';
import { type Face, MOST_PIPS, numeralsFor } from '../../art/domino.ts';
import { faint } from '../../art/palette.ts';
import type { Picture } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { handPicture, markPlayable } from '../../parts/hand-picture.ts';
import { MoveLine } from '../../parts/MoveLine.tsx';
import type { TableProps } from '../../parts/presenter.ts';
import type { Size } from '../../terminal/terminal.ts';
import { shortenedChain, wholeChain } from './chain.ts';
import { seatsPicture } from './seats.ts';
import { undealt } from './words.ts';

type Props = TableProps<BlockView, BlockMove>;

/** With this many rows for the chain and the hand, the window counts as large. */
const LARGE_ROWS = 22;

function moveName({ table: { chain } }: BlockView, { kind, tile, end }: BlockMove): string {
  if (!tile) return kind === 'draw' ? 'Nothing fits: draw a tile' : 'Nothing fits: knock';
  return chain && end ? `Play ${end}, on the ${openNumber(chain, end)}` : `Open with ${tile.name}`;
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

/** The first layout with room for the whole chain; failing that, a small hand and the chain's two ends. */
function chainAndHand(props: Props, area: Size): readonly [Picture, Picture] {
  const { view, choice, faceUp } = props;
  const { chain } = view.table;
  const highest = view.options.set;
  const aim = choice.move?.end ?? null;
  const handIn = (rows: number): Picture =>
    handPicture(props, { ...area, rows: faceUp ? area.rows - 5 : rows }, { highest, mark: markPlayable });
  const above = (hand: Picture): Size => ({ ...area, rows: area.rows - hand.length });
  if (!chain) return [[faint('The chain starts here.')], handIn(9)];

  for (const [face, rows] of layouts(highest, area.rows)) {
    const hand = handIn(rows);
    const whole = wholeChain(chain, face, above(hand), aim);
    if (whole) return [whole, hand];
  }
  const hand = handIn(area.rows >= 15 ? 5 : 3);
  return [shortenedChain(chain, numeralsFor(highest), above(hand), aim), hand];
}

export function BlockTable(props: Props): ReactNode {
  const { view, area } = props;
  const seats = seatsPicture(props);
  const [chain, hand] = chainAndHand(props, { ...area, rows: area.rows - seats.length - 1 });
  return (
    <>
      <Art>{seats}</Art>
      <Middle>
        <Art>{chain}</Art>
      </Middle>
      <Box justifyContent="center">
        <Art>{hand}</Art>
      </Box>
      <MoveLine {...props} label={(move) => moveName(view, move)} aside={undealt(view)} />
    </>
  );
}
