import type { Seat } from '../../../games/game.ts';
import { openNumbers } from '../../../games/line/chain.ts';
import { highestIn, inPairs, sideOf } from '../../../games/line/options.ts';
import type { LineView } from '../../../games/line/state.ts';
import { lacksNumber } from '../../../games/line/state.ts';
import { range } from '../../../util/lists.ts';
import { counted, grouped } from '../../../util/text.ts';
import { backs } from '../../art/domino.ts';
import { faint, strong } from '../../art/palette.ts';
import { beside, indented, type Picture, padded, spaces } from '../../art/picture.ts';
import type { TableProps } from '../../parts/presenter.ts';
import { nameTag, seatCard } from '../../parts/seats.ts';

type Props = TableProps<LineView>;

/** The rows that a table needs before narrow seats list what they lack, and before anyone's tiles are drawn. */
const ROWS_FOR_LACKS = 22;
const ROWS_FOR_BACKS = 30;
const NARROWEST_CARD = 18;

function sideName({ options, seat: viewer }: LineView, seat: Seat): string {
  if (!inPairs(options)) return '';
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

function seatColumn({ view, names, area }: Props, seat: Seat, width: number): Picture {
  const { table, options } = view;
  const size = view.handSizes[seat];
  const side = sideName(view, seat);
  // The tile that a player has only just drawn may be the one that they needed.
  const known = size > 0 && !(table.drew && view.turn === seat);
  const lacks = range(highestIn(options) + 1).filter((number) => known && lacksNumber(table, seat, number));
  const tiles = size === 0 ? 'out' : counted(size, 'tile');

  if (width >= NARROWEST_CARD) {
    const tag = side === 'us' && seat !== view.seat ? ' partner' : view.seat === null && side ? ` ${side}` : '';
    const missed = shownLacks(lacks, width - tiles.length - 4);
    return seatCard(view, names, seat, width, missed ? `${tiles}, ${missed}` : tiles, tag);
  }
  const score = grouped(view.scores[seat]);
  const stuck = table.chain !== null && openNumbers(table.chain).every((number) => lacks.includes(number));
  const count = tiles.length > width - 2 ? `${size} left` : tiles;
  const details =
    area.rows >= ROWS_FOR_LACKS ? [count, shownLacks(lacks, width - 2)] : [stuck ? `${size} stuck` : count];
  return [
    nameTag(view, names, seat, width),
    `  ${strong(score)} ${faint((side || 'pts').slice(0, Math.max(0, width - 3 - score.length)))}`,
    ...details.map((detail) => spaces(Math.min(2, width - detail.length)) + faint(detail)),
  ].map((line) => padded(line, width));
}

function seatWithTiles(props: Props, seat: Seat, width: number): Picture {
  const { view, area } = props;
  const tiles = area.rows < ROWS_FOR_BACKS ? [] : backs(seat === view.seat ? 0 : view.handSizes[seat], width - 2);
  return [...seatColumn(props, seat, width), ...indented(tiles, 2)];
}

export function seatsPicture(props: Props): Picture {
  const { players } = props.view.options;
  return beside(range(players).map((seat) => seatWithTiles(props, seat, Math.floor(props.area.columns / players))));
}

/** Four seats, counter-clockwise from the viewer's: the next on the right, and the partner opposite. */
export function seatsAround(props: Props): Record<'far' | 'near', Picture> {
  const own = props.view.seat ?? 0;
  const width = Math.floor(props.area.columns / 3);
  return {
    far: beside([3, 2, 1].map((step) => seatWithTiles(props, (own + step) % 4, width))),
    near: seatColumn(props, own, NARROWEST_CARD + 2),
  };
}
