import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game/game.ts';
import { HandOrder } from '../../../games/mexican-train/hand-order.ts';
import type { TrainMove, TrainView } from '../../../games/mexican-train/state.ts';
import { moveName } from '../../../games/mexican-train/words.ts';
import { slotsFor } from '../../../games/shared/hands.ts';
import type { GameKey, Renderer, TableProps } from '../../../games/shared/presenter.ts';
import { faint } from '../../drawing/palette.ts';
import type { Picture } from '../../drawing/picture.ts';
import { Art, Middle } from '../../widgets/Art.tsx';
import { inPlaceOfHand } from '../shared/hand-picture.ts';
import { fewestHandRows, handRows } from '../shared/hand-rows.ts';
import { MoveLine } from '../shared/MoveLine.tsx';
import { trainsPicture } from './trains.ts';

type Props = TableProps<TrainView, TrainMove>;

type Arrange = (order: HandOrder, view: TrainView, slot: number | null) => string;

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
  const hand = inPlaceOfHand(props, rest) ?? handRows(order.tilesOf(view), choice, view.options.set, rest);
  const arranging =
    hand.length < rest.rows && !faceUp && choice.slots.length > 0
      ? [faint('t longest train   o sort   < > move a tile')]
      : [];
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

const moving =
  (by: 1 | -1): Arrange =>
  (order, view, slot) => {
    if (slot === null) return 'Pick a tile first.';
    order.move(view, slot, by);
    return '';
  };

export function trainRenderer(): Renderer<TrainView, TrainMove> {
  const orders = new Map<Seat | null, HandOrder>();
  /** The first viewer's. The trains keep their rows when the keyboard changes hands. */
  let nearest: Seat | undefined;
  function orderFor({ seat }: TrainView): HandOrder {
    const order = orders.get(seat) ?? new HandOrder();
    orders.set(seat, order);
    return order;
  }

  /** The cursor stays on its tile, wherever that goes. */
  const arranging =
    (arrange: Arrange): GameKey<TrainView>['press'] =>
    (view, slot) => {
      if (view.seat === null) return { notice: 'No hand is on show.' };
      const order = orderFor(view);
      const picked = order.tilesOf(view)[slot ?? -1]?.tile;
      const notice = arrange(order, view, slot);
      return { notice, slot: picked ? order.tilesOf(view).findIndex(({ tile }) => tile === picked) : null };
    };

  return {
    Draw(props) {
      nearest ??= props.view.seat ?? 0;
      return draw(props, orderFor(props.view), nearest);
    },
    fewestRows,
    slots: (view, legal) =>
      slotsFor(
        orderFor(view)
          .tilesOf(view)
          .map(({ tile }) => tile),
        legal,
      ),
    keys: () => [
      { key: 't', help: 'lay out your longest train', press: arranging((order, view) => order.layOutTrain(view)) },
      { key: 'o', help: 'sort by weight, or by number', press: arranging((order) => order.sort()) },
      { key: '<', also: ',', help: 'move the tile to the left', press: arranging(moving(-1)) },
      { key: '>', also: '.', help: 'move the tile to the right', press: arranging(moving(1)) },
    ],
  };
}
