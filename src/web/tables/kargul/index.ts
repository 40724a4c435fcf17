import type { KargulMove, KargulView } from '../../../games/kargul/rules.ts';
import { slotsByTile } from '../../../games/shared/picking.ts';
import type { Drawing } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { handInSlots } from '../shared/hand.ts';
import { m as shared } from '../shared/messages.en.ts';
import { movesIn } from '../shared/moves.ts';
import { m } from './messages.en.ts';
import { kargulScene } from './scene.tsx';

export const drawing: Drawing<KargulView, KargulMove> = {
  newRenderer: () => ({
    slots: slotsByTile,
    fillsItsRoom: true,
    scene: kargulScene,
    hand: (props) => handInSlots(props),
    actions: ({ choice, names: { t } }) =>
      movesIn(choice)
        .filter((move) => move.kind === 'pass')
        .map((move) => ({ move, label: t(m.pass), detail: t(shared.nothingFits) })),
    seatFacts: ({ view }, seat) => ({ tiles: view.handSizes[seat], notes: [] }),
    tableFacts: () => [],
  }),
  emblem: [faceOf(6, 5), faceOf(6, 3), faceOf(5, 3)],
};
