import { Box } from 'ink';
import type { ReactNode } from 'react';
import { openNumber } from '../../../games/block/chain.ts';
import { sideOf } from '../../../games/block/options.ts';
import { type BlockMove, type BlockView, lacksNumber } from '../../../games/block/rules.ts';
import type { Seat } from '../../../games/game.ts';
import { range } from '../../../util/lists.ts';
import { counted, grouped } from '../../../util/text.ts';
import { backs, type Face, MOST_PIPS, numeralsFor } from '../../art/domino.ts';
import { faint, strong } from '../../art/palette.ts';
import { beside, type Picture, padded, type Size, spaces } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { handPicture, markPlayable } from '../../parts/hand.ts';
import { MoveLine } from '../../parts/MoveLine.tsx';
import { nameTag, seatCard } from '../../parts/seats.ts';
import type { TableProps } from '../presenter.ts';
import { shortenedChain, wholeChain } from './chain.ts';
import { undealt } from './words.ts';

type Props = TableProps<BlockView, BlockMove>;

/** With this many rows, the other players' tiles are drawn as well as counted. */
const ROOMY = 30;
const ROOM_FOR_LACKS = 22;
const NARROWEST_CARD = 18;
const HAND_ROWS = [9, 5, 3];

function sideName({ options, seat: viewer }: BlockView, seat: Seat): string {
  if (!options.teams) return '';
  if (viewer === null) return sideOf(options, seat) === 0 ? 'odd' : 'even';
  return sideOf(options, seat) === sideOf(options, viewer) ? 'us' : 'them';
}

/** As in `no 6s 2s`, with as many whole numbers as fit. */
function shownLacks(numbers: readonly number[], width: number): string {
  const upTo = (count: number): string =>
    `no ${numbers
      .slice(0, count)
      .map((number) => `${number}s`)
      .join(' ')}${count < numbers.length ? '…' : ''}`;
  return numbers.map((_, index) => upTo(index + 1)).findLast((text) => text.length <= width) ?? '';
}

function seatColumn({ view, names, room }: Props, seat: Seat, width: number): Picture {
  const { table, options } = view;
  const size = view.handSizes[seat];
  const side = sideName(view, seat);
  const lacks = range(options.set + 1).filter((number) => size > 0 && lacksNumber(table, seat, number));
  const tiles = size === 0 ? 'out' : counted(size, 'tile');

  if (width >= NARROWEST_CARD) {
    const tag = side === 'us' && seat !== view.seat ? ' partner' : view.seat === null && side ? ` ${side}` : '';
    const missed = shownLacks(lacks, width - tiles.length - 4);
    return seatCard(view, names, seat, width, missed ? `${tiles}, ${missed}` : tiles, tag);
  }
  const score = grouped(view.scores[seat]);
  const stuck = table.chain !== null && lacks.includes(table.chain.left) && lacks.includes(table.chain.right);
  const count = tiles.length > width - 2 ? `${size} left` : tiles;
  const details =
    room.rows >= ROOM_FOR_LACKS ? [count, shownLacks(lacks, width - 2)] : [stuck ? `${size} stuck` : count];
  return [
    nameTag(view, names, seat, width),
    `  ${strong(score)} ${faint((side || 'pts').slice(0, Math.max(0, width - 3 - score.length)))}`,
    ...details.map((detail) => spaces(Math.min(2, width - detail.length)) + faint(detail)),
  ].map((line) => padded(line, width));
}

function moveName({ table: { chain } }: BlockView, { kind, tile, end }: BlockMove): string {
  if (!tile) return kind === 'draw' ? 'Nothing fits: draw a tile' : 'Nothing fits: knock';
  return chain && end ? `Play ${end}, on the ${openNumber(chain, end)}` : `Open with ${tile.name}`;
}

function seatsPicture(props: Props): Picture {
  const { view, room } = props;
  const width = Math.floor(room.columns / view.options.players);
  const tilesOf = (seat: Seat): Picture =>
    room.rows < ROOMY ? [] : backs(seat === view.seat ? 0 : view.handSizes[seat], width - 2).map((line) => `  ${line}`);
  return beside(range(view.options.players).map((seat) => [...seatColumn(props, seat, width), ...tilesOf(seat)]));
}

/** The largest hand that leaves room for the whole chain; failing that, a small hand and the chain's two ends. */
function chainAndHand(props: Props, room: Size): readonly [Picture, Picture] {
  const { view, choice } = props;
  const { chain } = view.table;
  const highest = view.options.set;
  const aim = choice.move?.end ?? null;
  const handIn = (rows: number): Picture => handPicture(props, { ...room, rows }, { highest, mark: markPlayable });
  const above = (hand: Picture): Size => ({ ...room, rows: room.rows - hand.length });
  if (!chain) return [[faint('The chain starts here.')], handIn(HAND_ROWS[0])];

  const numerals = numeralsFor(highest);
  const faces: Face[] = [highest > MOST_PIPS ? 3 : 'pips', numerals];
  for (const rows of props.faceUp ? [room.rows - 5] : HAND_ROWS) {
    const hand = handIn(rows);
    for (const face of faces) {
      const whole = wholeChain(chain, face, above(hand), aim);
      if (whole) return [whole, hand];
    }
  }
  const hand = handIn(props.faceUp ? room.rows - 5 : room.rows >= 15 ? 5 : 3);
  return [shortenedChain(chain, numerals, above(hand), aim), hand];
}

export function BlockTable(props: Props): ReactNode {
  const { view, room } = props;
  const seats = seatsPicture(props);
  const [chain, hand] = chainAndHand(props, { ...room, rows: room.rows - seats.length - 1 });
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
