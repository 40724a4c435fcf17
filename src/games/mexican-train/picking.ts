import type { Seat } from '../../core/game/game.ts';
import type { Message } from '../../core/language/message.ts';
import type { GameKey, Picker } from '../shared/picking.ts';
import { slotsFor } from '../shared/picking.ts';
import { HandOrder } from './hand-order.ts';
import type { TrainMove, TrainView } from './state.ts';
import { m } from './words.en.ts';

type Arrange = (order: HandOrder, view: TrainView, slot: number | null) => Message | null;

const moving =
  (by: 1 | -1): Arrange =>
  (order, view, slot) => {
    if (slot === null) return m.pickATile;
    order.move(view, slot, by);
    return null;
  };

export function trainPicker(): Picker<TrainView, TrainMove> & { orderFor(view: TrainView): HandOrder } {
  const orders = new Map<Seat | null, HandOrder>();
  function orderFor({ seat }: TrainView): HandOrder {
    const order = orders.get(seat) ?? new HandOrder();
    orders.set(seat, order);
    return order;
  }

  /** The cursor stays on its tile, wherever that goes. */
  const arranging =
    (arrange: Arrange): GameKey<TrainView>['press'] =>
    (view, slot) => {
      if (view.seat === null) return { notice: m.noHand };
      const order = orderFor(view);
      const picked = order.tilesOf(view)[slot ?? -1]?.tile;
      const notice = arrange(order, view, slot);
      return { notice, slot: picked ? order.tilesOf(view).findIndex(({ tile }) => tile === picked) : null };
    };

  return {
    orderFor,
    slots: (view, legal) =>
      slotsFor(
        orderFor(view)
          .tilesOf(view)
          .map(({ tile }) => tile),
        legal,
      ),
    keys: () => [
      { key: 't', help: m.layOutHelp, button: m.layOut, press: arranging((order, view) => order.layOutTrain(view)) },
      { key: 'o', help: m.sortHelp, press: arranging((order) => order.sort()) },
      { key: '<', also: ',', help: m.moveLeftHelp, press: arranging(moving(-1)) },
      { key: '>', also: '.', help: m.moveRightHelp, press: arranging(moving(1)) },
    ],
  };
}
