import type { Seat } from '../../core/game/game.ts';
import type { GameKey, Picker } from '../shared/picking.ts';
import { slotsFor } from '../shared/picking.ts';
import { HandOrder } from './hand-order.ts';
import type { TrainMove, TrainView } from './state.ts';

type Arrange = (order: HandOrder, view: TrainView, slot: number | null) => string;

const moving =
  (by: 1 | -1): Arrange =>
  (order, view, slot) => {
    if (slot === null) return 'Pick a tile first.';
    order.move(view, slot, by);
    return '';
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
      if (view.seat === null) return { notice: 'No hand is on show.' };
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
      { key: 't', help: 'lay out your longest train', press: arranging((order, view) => order.layOutTrain(view)) },
      { key: 'o', help: 'sort by weight, or by number', press: arranging((order) => order.sort()) },
      { key: '<', also: ',', help: 'move the tile to the left', press: arranging(moving(-1)) },
      { key: '>', also: '.', help: 'move the tile to the right', press: arranging(moving(1)) },
    ],
  };
}
