import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import { namesOf } from '../../../core/tiles/tile.ts';
import { shortened } from '../../../core/util/width.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { captureIn, pointsFor } from '../../../games/tsung-shap/rules.ts';
import { m } from '../../../games/tsung-shap/words.en.ts';
import { captureName, captureSum } from '../../../games/tsung-shap/words.ts';
import type { Face } from '../../drawing/domino.ts';
import { backs, CHINESE, standing, TILE_ROWS } from '../../drawing/domino.ts';
import { faint, strong } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { beside, indented, padded, wrapped } from '../../drawing/picture.ts';
import type { Size } from '../../tty/terminal.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { TableProps } from '../drawing.ts';
import { menuPicture } from '../shared/MoveLine.tsx';
import { faceForRows, rowPicture } from '../shared/row-picture.ts';
import { seatsRound } from '../shared/seating.ts';

type Props = TableProps<TsungShapView, TsungShapMove>;

const SEAT_COLUMNS = 20;
const MENU_COLUMNS = 30;
/** With this many rows, the tiles are drawn large. */
const ROOMY = 36;

/** The viewer's stack; or with every tile face up, both. */
function stacks({ view, names, faceUp }: Props, own: Picture): Picture {
  const size = view.table.stacks[view.seat ?? 0];
  if (!faceUp)
    return [
      ...own,
      ...indented([faint(names.t(m.faceDown({ tiles: size }))), ...backs(Math.ceil(size / 4), SEAT_COLUMNS - 2)], 2),
    ].map((line) => padded(line, SEAT_COLUMNS));
  const listing = (seat: Seat): Picture =>
    [
      strong(shortened(`${names.of(seat)}:`, SEAT_COLUMNS - 2)),
      ...wrapped(namesOf(faceUp[seat].tiles).join(' '), SEAT_COLUMNS - 2),
    ].map((line) => padded(line, SEAT_COLUMNS));
  return beside([listing(0), listing(1)]);
}

function turnedTile({ view: { table }, choice, marks }: Props, face: Face): Picture {
  if (!table.turned) return [];
  const points = Math.max(0, ...choice.slots.flat().map((move) => (move.tile ? pointsFor(table, move) : 0)));
  return standing(table.turned, face, {
    ...CHINESE,
    surface: choice.move?.tile ? 'lit' : 'plain',
    above: marks && points > 0 ? `+${points}` : undefined,
  });
}

/** A claim is shown on the row as it was, with the discard back beside it. */
function rowOf({ view: { table }, choice: { move }, previous, names: { t } }: Props, area: Size): Picture {
  const claim = move?.kind === 'claim' ? captureIn(table, move) : null;
  if (!claim) return rowPicture(t, table.row, move?.kind === 'claim' ? null : move, area, CHINESE, previous);
  const missed = standing(claim.meld.tile, faceForRows(area.rows), {
    ...CHINESE,
    surface: 'lit',
    below: '▲',
  });
  return beside([rowPicture(t, claim.row, claim.meld, { ...area, columns: area.columns - 10 }, CHINESE), missed], 2);
}

/** The opponent, the row, and the tile that is turned up. */
export const FEWEST_TSUNG_SHAP_ROWS = 1 + TILE_ROWS.numerals + TILE_ROWS.pips;

export function TsungShapTable(props: Props): ReactNode {
  const { view, area, choice, prompt } = props;
  const { t } = props.names;
  const { far, own } = seatsRound(props, { tiles: (seat) => view.table.stacks[seat], ownColumns: SEAT_COLUMNS });
  const face = area.rows >= ROOMY ? 'large' : 'pips';
  const rows = TILE_ROWS[face];
  const menu = menuPicture(
    prompt,
    choice,
    { columns: MENU_COLUMNS, rows },
    (move) => captureName(t, view, move),
    (move) => (props.marks ? captureSum(t, view.table, move) : ''),
  );
  return (
    <>
      <Art>{far}</Art>
      <Middle>
        <Art>{rowOf(props, { ...area, rows: area.rows - far.length - rows })}</Art>
      </Middle>
      <Box height={rows} justifyContent="center" alignItems="center">
        <Art>{stacks(props, own)}</Art>
        <Art>{turnedTile(props, face)}</Art>
        <Box width={MENU_COLUMNS}>
          <Art>{menu}</Art>
        </Box>
      </Box>
    </>
  );
}
