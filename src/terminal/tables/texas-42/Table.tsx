import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import { namesOf } from '../../../core/tiles/tile.ts';
import { shortened } from '../../../core/util/width.ts';
import { fortyTwoPicker } from '../../../games/texas-42/picking.ts';
import type { FortyTwoMove, FortyTwoView } from '../../../games/texas-42/state.ts';
import { sitsOut } from '../../../games/texas-42/state.ts';
import { NELLO, suitId, trumpsId } from '../../../games/texas-42/suits.ts';
import { m } from '../../../games/texas-42/table.en.ts';
import { countStillOut, standing, voidsNote, whatItDoes } from '../../../games/texas-42/words.ts';
import { TILE_ROWS } from '../../drawing/domino.ts';
import { chosen, faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { indented, widthOf } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../drawing.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { seatsRound } from '../shared/seating.ts';
import { biddingPicture, callName } from './calls.ts';
import { suitedHand } from './hand.ts';
import { lastTrickPicture, trickPicture } from './trick.ts';

type Props = TableProps<FortyTwoView, FortyTwoMove>;

/** Beside the hand: the viewer's name, the count and the last trick. */
const NOTE_COLUMNS = 22;
const TRICK_ROWS = { least: 6, roomy: 10 };
/** The contract, the far side, the trick, a hand in numerals, and the moves. */
const FEWEST_ROWS = 2 + TRICK_ROWS.least + TILE_ROWS.numerals + 1;

function contractLine({ view, names, area }: Props): string {
  const { t } = names;
  const { contract, trumps } = view.table;
  if (!contract || trumps === null) return faint(t(m.beforeTrumps));
  const title = ` ${t(m.trumpsTitle({ trumps: trumpsId(trumps) }))} `;
  const bidder = names.person(contract.seat);
  const lineWith = (name: string): string =>
    `${chosen(title)} ${t(m.contract({ who: { ...bidder, name }, bid: contract.bid, standing: standing(view, contract) }))}`;
  return lineWith(shortened(bidder.name, Math.max(3, area.columns - widthOf(lineWith('')))));
}

function seatNote({ view: { table, seat: viewer }, names: { t } }: Props, seat: Seat, width: number): string {
  if (sitsOut(table, seat)) return t(m.sitsOut);
  return seat === viewer ? '' : voidsNote(t, table, seat, width);
}

function notes({ view: { table }, names }: Props, rows: number): Picture {
  const { trick, lastTrick, trumps } = table;
  const count = namesOf(countStillOut(table)).join(' ');
  const gap = rows >= TILE_ROWS.pips ? [''] : [];
  return [
    ...(trumps === NELLO
      ? []
      : [...gap, faint(names.t(trumps === null ? m.countTiles : m.countStillOut)), count || names.t(m.noCountOut)]),
    ...(trick && lastTrick ? [...gap, ...lastTrickPicture(lastTrick, names)] : []),
  ];
}

function draw(props: Props): ReactNode {
  const { view, area, choice, faceUp } = props;
  const { t } = props.names;
  const { trick, trumps } = view.table;
  const seating = seatsRound(props, {
    detail: (seat, width) => seatNote(props, seat, width),
    ownColumns: NOTE_COLUMNS,
  });
  const rows = area.rows - seating.far.length - 2;
  const columns = area.columns - 2 * seating.sideColumns;
  const trickRows = rows >= TRICK_ROWS.roomy + TILE_ROWS.pips ? TRICK_ROWS.roomy : TRICK_ROWS.least;
  const handArea = { columns: area.columns - (faceUp ? 0 : NOTE_COLUMNS), rows: rows - trickRows };
  const nothing = trick && trumps !== null ? t(m.mustFollow({ suit: suitId(trumps, trick.suit) })) : undefined;

  return (
    <>
      <Art>{[contractLine(props), ...seating.far]}</Art>
      <Box flexGrow={1} alignItems="center">
        <Art>{seating.left}</Art>
        <Middle>
          <Art>
            {trumps === null
              ? biddingPicture(t, view, choice, columns)
              : trickPicture(t, view, { columns, rows: trickRows })}
          </Art>
        </Middle>
        <Art>{seating.right}</Art>
      </Box>
      <Box>
        <Art>{faceUp ? [] : [...seating.own, ...indented(notes(props, handArea.rows), 2)]}</Art>
        <Middle>
          <Art>{suitedHand(props, handArea)}</Art>
        </Middle>
      </Box>
      <MoveLine
        {...props}
        label={(move) => `${callName(t, move)}${props.marks || !move.tile ? `: ${t(whatItDoes(view, move))}` : ''}`}
        nothing={nothing}
      />
    </>
  );
}

export const fortyTwoRenderer = (): Renderer<FortyTwoView, FortyTwoMove> => ({
  Draw: draw,
  fewestRows: () => FEWEST_ROWS,
  ...fortyTwoPicker,
});
