import { cantonSlots } from '../../../games/canton/picking.ts';
import { type CantonMove, type CantonView, meldPoints, meldsMadeBy } from '../../../games/canton/rules.ts';
import { m as words } from '../../../games/canton/words.en.ts';
import type { Drawing } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { handInSlots, markBest } from '../shared/hand.ts';
import { m } from './messages.en.ts';
import { cantonScene } from './scene.ts';

export const drawing: Drawing<CantonView, CantonMove> = {
  newRenderer: () => ({
    slots: cantonSlots,
    fillsItsRoom: true,
    scene: cantonScene,
    hand: (props) =>
      handInSlots(
        props,
        markBest((move) => meldPoints(props.view.table, move)),
      ),
    actions: () => [],
    seatFacts({ view: { table, handSizes }, names }, seat) {
      const count = meldsMadeBy(table, seat).length;
      const notes = [...(seat === table.dealer ? [words.dealer] : []), ...(count > 0 ? [m.melds({ count })] : [])];
      return { tiles: handSizes[seat], notes: notes.map(names.t) };
    },
    tableFacts: ({ view, names }) => [names.t(words.boneyard({ tiles: view.stockSize }))],
  }),
  emblem: [faceOf(6, 2), faceOf(3, 1)],
};
