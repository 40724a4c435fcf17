import { Box } from 'ink';
import type { ReactNode } from 'react';
import { shortened } from '../../../core/util/width.ts';
import { type CantonMove, type CantonView, meldsMadeBy } from '../../../games/canton/rules.ts';
import { m } from '../../../games/canton/words.en.ts';
import { meldTotal } from '../../../games/shared/row.ts';
import { meldSum, rowMoveName } from '../../../games/shared/row-words.ts';
import { lying, TILE_ROWS, upright } from '../../drawing/domino.ts';
import { faint } from '../../drawing/palette.ts';
import { beside, type Picture, stacked, widthOf, withTarget } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { TableProps } from '../drawing.ts';
import { handPicture } from '../shared/hand-picture.ts';
import { menuPicture } from '../shared/MoveLine.tsx';
import { rowPicture } from '../shared/row-picture.ts';
import { seatsRound } from '../shared/seating.ts';

type Props = TableProps<CantonView, CantonMove>;

const MENU_COLUMNS = 22;
/** With this many rows, the tiles are drawn large. */
const ROOMY = 36;

/** The far side, the row and the hand. */
export const FEWEST_CANTON_ROWS = 1 + TILE_ROWS.numerals + TILE_ROWS.pips;

function cutPicture({ view, names }: Props, rows: number): Picture {
  const { cut, dealer } = view.table;
  const pose = rows < TILE_ROWS.numerals + 2 ? lying : upright;
  const tiles = cut.map((tile, index) =>
    stacked([
      pose(tile.high, tile.low, 3, index === dealer ? { surface: 'lit' } : {}),
      [shortened(names.of(index), 9)],
    ]),
  );
  return stacked([[faint(names.t(m.cut))], beside(tiles, 3)]);
}

export function CantonTable(props: Props): ReactNode {
  const { view, area, choice, previous, marks } = props;
  const { t } = props.names;
  const { row, melds, dealer } = view.table;
  const { far, left, right, own } = seatsRound(props, {
    ownColumns: MENU_COLUMNS,
    corner: t(m.boneyard({ tiles: view.stockSize })),
    detail(seat, width) {
      const totals = meldsMadeBy(view.table, seat);
      const isDealer = seat === dealer;
      const notes = [...(totals.length > 0 ? [m.melds({ totals, isDealer })] : []), ...(isDealer ? [m.dealer] : [])];
      return notes.map(t).find((note) => widthOf(note) <= width) ?? '';
    },
  });
  const handRows = area.rows >= ROOMY ? TILE_ROWS.large : TILE_ROWS.pips;
  const space = { columns: area.columns - widthOf(left) - widthOf(right), rows: area.rows - far.length - handRows };

  const atTheCut = view.round === 1 && row.length === 0 && melds.length === 0;
  const middle = atTheCut
    ? withTarget('place:', cutPicture(props, space.rows))
    : rowPicture(t, row, choice.move, space, { total: marks }, previous);
  const hand = handPicture(
    props,
    { columns: area.columns - MENU_COLUMNS, rows: handRows },
    {
      highest: 6,
      total: marks,
      mark: ([move]) => (marks && move && move.kind !== 'discard' ? `+${meldTotal(row, move)}` : undefined),
    },
  );
  const menu = menuPicture(
    props.prompt,
    choice,
    { columns: MENU_COLUMNS, rows: handRows - own.length },
    (move) => rowMoveName(t, row, move),
    (move) => (move.kind === 'discard' || !marks ? '' : meldSum(row, move)),
  );

  return (
    <>
      <Art>{far}</Art>
      <Box flexGrow={1} alignItems="center">
        <Art>{left}</Art>
        <Middle>
          <Art>{middle}</Art>
        </Middle>
        <Art>{right}</Art>
      </Box>
      <Box height={handRows} justifyContent="center" alignItems="center">
        <Box
          width={Math.max(56, props.faceUp ? area.columns - MENU_COLUMNS : widthOf(hand) + 1)}
          justifyContent="center"
        >
          <Art>{hand}</Art>
        </Box>
        <Box width={MENU_COLUMNS} height={handRows} flexDirection="column" justifyContent="space-between">
          <Box flexGrow={1} alignItems="center">
            <Art>{menu}</Art>
          </Box>
          <Art>{own}</Art>
        </Box>
      </Box>
    </>
  );
}
