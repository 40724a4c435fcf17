import { Box } from 'ink';
import type { ReactNode } from 'react';
import { opponentOf, type Seat } from '../../../core/game/game.ts';
import type { Person } from '../../../core/language/person.ts';
import { shortened } from '../../../core/util/width.ts';
import { bill } from '../../../games/kargul/bill.ts';
import { type KargulMove, type KargulView, postFor } from '../../../games/kargul/rules.ts';
import { m } from '../../../games/kargul/words.en.ts';
import { wayUp } from '../../../games/kargul/words.ts';
import { backs, TILE_ROWS } from '../../drawing/domino.ts';
import { faint, strong } from '../../drawing/palette.ts';
import { type Picture, padded, widthOf, withTarget } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { TableProps } from '../drawing.ts';
import { handPicture, markPlayable } from '../shared/hand-picture.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { faceDown, nameTag } from '../shared/seats.ts';
import { fencePicture } from './fence.ts';

type Props = TableProps<KargulView, KargulMove>;

/** What a whole fence of 22 tiles leaves free. */
const PANEL_COLUMNS = 12;
/** With this many rows, the opponent's tiles are drawn whole, and with more, the others are drawn large. */
const ROOMY = 25;
const VERY_ROOMY = 36;

/** The fence, a hand in numerals, and the moves. */
export const FEWEST_KARGUL_ROWS = TILE_ROWS.pips + TILE_ROWS.numerals + 1;

function side({ view, names }: Props, seat: Seat): Picture {
  return [
    nameTag(view, names, seat, PANEL_COLUMNS - 1),
    `  ${strong(shortened(names.t(m.paid({ points: view.scores[seat] })), PANEL_COLUMNS - 2))}`,
    seat === view.seat ? '' : `  ${faceDown(names.t, view.handSizes[seat], PANEL_COLUMNS - 3)}`,
  ];
}

export function KargulTable(props: Props): ReactNode {
  const { view, names, area, choice } = props;
  const { t } = names;
  const near = view.seat ?? 0;
  const far = opponentOf(near);
  const trial = choice.move?.kind === 'play' ? postFor(view.table, choice.move) : null;
  const fenceColumns = area.columns - PANEL_COLUMNS;
  const handRows = area.rows >= VERY_ROOMY ? TILE_ROWS.large : Math.min(TILE_ROWS.pips, area.rows - TILE_ROWS.pips - 1);
  const fence = fencePicture(
    t,
    trial ?? view.table.fence,
    near,
    trial !== null,
    {
      columns: fenceColumns,
      rows: handRows,
    },
    props.marks || !trial,
  );
  const panel = [...side(props, far), '', faint(`── ${t(m.fence)} ──`), '', ...side(props, near)];
  const trialNote = t(m.ifPlayed)
    .split('\n')
    .map((line, index) => (index === 0 ? ' ◂ ' : '   ') + line);
  const shortNamed = (seat: Seat): Person => ({ name: shortened(names.of(seat), 8), isYou: seat === near });
  function label(move: KargulMove): string {
    if (move.kind === 'pass') return t(m.pass);
    return t(
      props.marks ? m.moveAndBill({ move: wayUp(move), bill: bill(view.table, move, shortNamed, true) }) : wayUp(move),
    );
  }

  return (
    <>
      {area.rows >= ROOMY && (
        <Box justifyContent="center">
          <Art>{backs(view.handSizes[far], area.columns)}</Art>
        </Box>
      )}
      <Box flexGrow={1} alignItems="center">
        <Art>{panel.map((line) => padded(line, PANEL_COLUMNS))}</Art>
        <Art>{withTarget('place:', fence)}</Art>
        {trial && widthOf(fence) + widthOf(trialNote) <= fenceColumns && <Art>{trialNote.map(faint)}</Art>}
      </Box>
      <Box height={handRows}>
        <Middle>
          <Art>{handPicture(props, { ...area, rows: handRows }, { highest: 6, mark: markPlayable })}</Art>
        </Middle>
      </Box>
      <MoveLine {...props} label={label} />
    </>
  );
}
