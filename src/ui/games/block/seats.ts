import { sideOf } from '../../../games/block/options.ts';
import { lacksNumber } from '../../../games/block/rules.ts';
import type { BlockView } from '../../../games/block/state.ts';
import type { Seat } from '../../../games/game.ts';
import { range } from '../../../util/lists.ts';
import { counted, grouped } from '../../../util/text.ts';
import { backs } from '../../art/domino.ts';
import { faint, strong } from '../../art/palette.ts';
import { beside, indented, type Picture, padded, spaces } from '../../art/picture.ts';
import type { TableProps } from '../../parts/presenter.ts';
import { nameTag, seatCard } from '../../parts/seats.ts';

type Props = TableProps<BlockView>;

/** The rows that a table needs before narrow seats list what they lack, and before anyone's tiles are drawn. */
const ROOM_FOR_LACKS = 22;
const ROOM_FOR_BACKS = 30;
const NARROWEST_CARD = 18;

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

function seatColumn({ view, names, area }: Props, seat: Seat, width: number): Picture {
  const { table, options } = view;
  const size = view.handSizes[seat];
  const side = sideName(view, seat);
  // The tile that a player has only just drawn may be the one that they needed.
  const known = size > 0 && !(table.drew && view.turn === seat);
  const lacks = range(options.set + 1).filter((number) => known && lacksNumber(table, seat, number));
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
    area.rows >= ROOM_FOR_LACKS ? [count, shownLacks(lacks, width - 2)] : [stuck ? `${size} stuck` : count];
  return [
    nameTag(view, names, seat, width),
    `  ${strong(score)} ${faint((side || 'pts').slice(0, Math.max(0, width - 3 - score.length)))}`,
    ...details.map((detail) => spaces(Math.min(2, width - detail.length)) + faint(detail)),
  ].map((line) => padded(line, width));
}

export function seatsPicture(props: Props): Picture {
  const { view, area } = props;
  const width = Math.floor(area.columns / view.options.players);
  const tilesOf = (seat: Seat): Picture =>
    area.rows < ROOM_FOR_BACKS ? [] : indented(backs(seat === view.seat ? 0 : view.handSizes[seat], width - 2), 2);
  return beside(range(view.options.players).map((seat) => [...seatColumn(props, seat, width), ...tilesOf(seat)]));
}
