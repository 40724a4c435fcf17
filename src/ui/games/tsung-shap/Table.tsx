import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seat } from '../../../games/game.ts';
import { opponentOf } from '../../../games/game.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { captureIn, pointsFor } from '../../../games/tsung-shap/rules.ts';
import { namesOf } from '../../../tiles/tile.ts';
import { times } from '../../../util/lists.ts';
import { backs, CHINESE, standing } from '../../art/domino.ts';
import type { Picture } from '../../art/picture.ts';
import { beside, indented, wrapped } from '../../art/picture.ts';
import { Art, Middle } from '../../parts/Art.tsx';
import { menuPicture } from '../../parts/MoveLine.tsx';
import type { TableProps } from '../../parts/presenter.ts';
import { rowPicture } from '../../parts/row-picture.ts';
import { seatCard } from '../../parts/seats.ts';
import { captureName, captureSum } from './words.ts';

type Props = TableProps<TsungShapView, TsungShapMove>;

const TILE_ROWS = 9;
const SEAT_COLUMNS = 20;
const MENU_COLUMNS = 30;

function stackOf({ view, names, faceUp }: Props, seat: Seat): Picture {
  const size = view.table.stacks[seat];
  const tiles = faceUp
    ? wrapped(namesOf(faceUp[seat].tiles).join(' '), SEAT_COLUMNS - 2)
    : backs(Math.ceil(size / 4), SEAT_COLUMNS - 2);
  const lines = [...seatCard(view, names, seat, SEAT_COLUMNS, `${size} face down`), ...indented(tiles, 2)];
  return times(TILE_ROWS - 2, (row) => lines[row] ?? '');
}

function turnedTile({ view: { table }, choice, marks }: Props): Picture {
  if (!table.turned) return [];
  const points = Math.max(0, ...choice.slots.flat().map((move) => (move.tile ? pointsFor(table, move) : 0)));
  return standing(table.turned, 'pips', {
    ...CHINESE,
    surface: choice.move?.tile ? 'lit' : 'plain',
    above: marks && points > 0 ? `+${points}` : undefined,
  });
}

/** A claim is shown on the row as it was, with the discard back beside it. */
function rowOf({ view: { table }, choice: { move }, area }: Props): Picture {
  const claim = move?.kind === 'claim' ? captureIn(table, move) : null;
  if (!claim) return rowPicture(table.row, move?.kind === 'claim' ? null : move, area.columns, CHINESE);
  const missed = standing(claim.meld.tile, 'pips', { ...CHINESE, surface: 'lit', below: '▲' });
  return beside([rowPicture(claim.row, claim.meld, area.columns - 10, CHINESE), missed], 2);
}

export function TsungShapTable(props: Props): ReactNode {
  const { view, choice, prompt } = props;
  const near = view.seat ?? 0;
  const menu = menuPicture(
    prompt,
    choice,
    { columns: MENU_COLUMNS, rows: TILE_ROWS },
    (move) => captureName(view, move),
    (move) => captureSum(view.table, move),
  );
  return (
    <>
      <Box flexGrow={1} minHeight={TILE_ROWS}>
        <Middle>
          <Art>{rowOf(props)}</Art>
        </Middle>
      </Box>
      <Box height={TILE_ROWS} justifyContent="center" alignItems="center">
        <Art>{beside([stackOf(props, opponentOf(near)), stackOf(props, near)])}</Art>
        <Art>{turnedTile(props)}</Art>
        <Box width={MENU_COLUMNS}>
          <Art>{menu}</Art>
        </Box>
      </Box>
    </>
  );
}
