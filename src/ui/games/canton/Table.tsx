import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type CantonMove, type CantonView, meldsMadeBy } from '../../../games/canton/rules.ts';
import { meldTotal } from '../../../games/row.ts';
import { range } from '../../../util/lists.ts';
import { counted } from '../../../util/text.ts';
import { backs, standing } from '../../art/domino.ts';
import { faint } from '../../art/palette.ts';
import { beside, indented, type Picture, shortened, stacked } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { handPicture } from '../../parts/hand-picture.ts';
import { menuPicture } from '../../parts/MoveLine.tsx';
import type { TableProps } from '../../parts/presenter.ts';
import { rowPicture } from '../../parts/row-picture.ts';
import { meldSum, rowMoveName } from '../../parts/row-words.ts';
import { seatCard } from '../../parts/seats.ts';

type Props = TableProps<CantonView, CantonMove>;

const TILE_ROWS = 9;
const SEAT_COLUMNS = 20;
const MENU_COLUMNS = 22;
/** With this many rows, the players move from beside the row to above it, and their tiles are drawn. */
const ROOMY = 25;

function seat({ view, names }: Props, index: number, width: number): Picture {
  const dealer = view.table.dealer === index ? ', dealer' : '';
  return seatCard(view, names, index, width, counted(view.handSizes[index], 'tile') + dealer);
}

function seatWithTiles(props: Props, index: number, width: number): Picture {
  const { seat: viewer, handSizes, table } = props.view;
  const melds = meldsMadeBy(table, index);
  const melded = melds.length > 0 ? faint(shortened(`melds: ${melds.join(' ')}`, width - 3)) : '';
  return [
    ...seat(props, index, width),
    ...indented([melded, ...backs(index === viewer ? 0 : handSizes[index], width - 2)], 2),
  ];
}

function cutPicture({ view, names }: Props): Picture {
  const { cut, dealer } = view.table;
  const tiles = cut.map((tile, index) =>
    stacked([standing(tile, 3, index === dealer ? { surface: 'lit' } : {}), [shortened(names.of(index), 9)]]),
  );
  return stacked([[faint('The cut: the heaviest tile deals')], beside(tiles, 3)]);
}

export function CantonTable(props: Props): ReactNode {
  const { view, area, choice } = props;
  const { row, melds } = view.table;
  const seats = range(view.options.players);
  const roomy = area.rows >= ROOMY;
  const boneyard = `  Boneyard ${view.stockSize}`;

  const atTheCut = view.round === 1 && row.length === 0 && melds.length === 0;
  const middle = atTheCut ? cutPicture(props) : rowPicture(row, choice.move, area.columns - (roomy ? 0 : SEAT_COLUMNS));
  const hand = handPicture(
    props,
    { columns: area.columns - MENU_COLUMNS, rows: TILE_ROWS },
    {
      highest: 6,
      mark: ([move]) => (props.marks && move && move.kind !== 'discard' ? `+${meldTotal(row, move)}` : undefined),
    },
  );

  const menu = menuPicture(
    props.prompt,
    choice,
    { columns: MENU_COLUMNS, rows: TILE_ROWS },
    (move) => rowMoveName(row, move),
    (move) => (move.kind === 'discard' ? '' : meldSum(row, move)),
  );
  const width = Math.floor((area.columns - boneyard.length) / seats.length);

  return (
    <>
      {roomy && <Art>{beside([...seats.map((index) => seatWithTiles(props, index, width)), [boneyard]])}</Art>}
      <Box flexGrow={1} minHeight={TILE_ROWS} alignItems="center">
        {!roomy && <Art>{[...seats.flatMap((index) => seat(props, index, SEAT_COLUMNS)), boneyard]}</Art>}
        <Middle>
          <Art>{middle}</Art>
        </Middle>
      </Box>
      <Box height={TILE_ROWS} justifyContent="center" alignItems="center">
        <Box width={Math.max(56, props.faceUp ? area.columns - MENU_COLUMNS : 0)} justifyContent="center">
          <Art>{hand}</Art>
        </Box>
        <Box width={MENU_COLUMNS}>
          <Art>{menu}</Art>
        </Box>
      </Box>
    </>
  );
}
