import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import type { HandOrder } from '../../../games/mexican-train/hand-order.ts';
import { trainPicker } from '../../../games/mexican-train/picking.ts';
import type { TrainMove, TrainView } from '../../../games/mexican-train/state.ts';
import { m } from '../../../games/mexican-train/words.en.ts';
import { moveName } from '../../../games/mexican-train/words.ts';
import { faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import type { Renderer, TableProps } from '../drawing.ts';
import { inPlaceOfHand } from '../shared/hand-picture.ts';
import { fewestHandRows, handRows } from '../shared/hand-rows.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { trainsPicture } from './trains.ts';

type Props = TableProps<TrainView, TrainMove>;

/** What is kept for the hand before the trains may have more than a row each. */
const HAND_ROWS = 7;

/** They keep their rows while a hint is shown, and the hand makes do with fewer. */
const trainsIn = ({ view, names, area, choice, lentRows = 0 }: Props, nearest: Seat): Picture =>
  trainsPicture(view, names, choice.move?.train ?? null, nearest, {
    ...area,
    rows: area.rows + lentRows - HAND_ROWS - 1,
  });

function fewestRows(props: Props): number {
  const { view, area } = props;
  return trainsIn(props, 0).length + fewestHandRows(view.hand.length, view.options.set, area.columns) + 1;
}

function draw(props: Props, order: HandOrder, nearest: Seat): ReactNode {
  const { view, names, area, choice, faceUp } = props;
  const trains = trainsIn(props, nearest);
  const rest = { ...area, rows: area.rows - trains.length - 1 };
  const hand = inPlaceOfHand(props, rest) ?? handRows(names.t, order.tilesOf(view), choice, view.options.set, rest);
  const arranging =
    hand.length < rest.rows && !faceUp && choice.slots.length > 0 ? [faint(names.t(m.arrangingKeys))] : [];
  return (
    <>
      <Art>{trains}</Art>
      <Middle>
        <Art>{hand}</Art>
        <Art>{arranging}</Art>
      </Middle>
      <MoveLine {...props} label={(move) => moveName(view, move, names)} />
    </>
  );
}

export function trainRenderer(): Renderer<TrainView, TrainMove> {
  const picker = trainPicker();
  /** The first viewer's. The trains keep their rows when the keyboard changes hands. */
  let nearest: Seat | undefined;
  return {
    ...picker,
    fewestRows,
    Draw(props) {
      nearest ??= props.view.seat ?? 0;
      return draw(props, picker.orderFor(props.view), nearest);
    },
  };
}
