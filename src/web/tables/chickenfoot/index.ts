import type { FootMove, FootView } from '../../../games/chickenfoot/state.ts';
import { m as words } from '../../../games/chickenfoot/words.en.ts';
import { slotsByTile } from '../../../games/shared/picking.ts';
import { steadyAspect } from '../chain/steady-aspect.ts';
import type { Drawing, Renderer } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';
import { handInSlots } from '../shared/hand.ts';
import { knockOrDraw } from '../shared/moves.ts';
import { m } from './messages.en.ts';
import { footScene } from './scene.tsx';

function newRenderer(): Renderer<FootView, FootMove> {
  const aspectOf = steadyAspect();
  return {
    slots: slotsByTile,
    scene: (props, room) => footScene(props, aspectOf(room, props.view.table.newest === null)),
    hand: (props) => handInSlots(props),
    actions: knockOrDraw,
    seatFacts: ({ view }, seat) => ({ tiles: view.handSizes[seat], notes: [] }),
    tableFacts({ view: { table }, names: { t } }) {
      const { foot, engine, boneyard } = table;
      const needs = foot ? [(foot.number === engine.high ? m.engineNeeds : m.footNeeds)(foot)] : [];
      return [...needs, words.boneyardLabel({ count: boneyard })].map(t);
    },
  };
}

export const drawing: Drawing<FootView, FootMove> = {
  newRenderer,
  emblem: [faceOf(4, 9), faceOf(4, 4), faceOf(4, 7)],
};
