import { domino } from '../../../core/tiles/domino.ts';
import { tsungShapPicker } from '../../../games/tsung-shap/picking.ts';
import type { TsungShapMove, TsungShapView } from '../../../games/tsung-shap/rules.ts';
import { captureName, captureSum } from '../../../games/tsung-shap/words.ts';
import type { Drawing, Renderer } from '../drawing.ts';
import { movesIn } from '../shared/moves.ts';
import { chineseFace, tsungShapScene } from './scene.ts';
import { Twins } from './twins.ts';

function newRenderer(): Renderer<TsungShapView, TsungShapMove> {
  const twins = new Twins();
  return {
    ...tsungShapPicker,
    fillsItsRoom: true,
    scene: (props, room) => tsungShapScene(props, twins.in(props.view.table, props.previous), room),
    hand: ({ view, previous }) =>
      view.hand.length === 0
        ? []
        : twins.in(view.table, previous).turned.map(({ id, tile }) => ({ id, face: chineseFace(tile), slot: 0 })),
    actions: ({ view, choice, marks, names: { t } }) =>
      movesIn(choice)
        .filter((move) => move.kind === 'claim')
        .map((move) => ({
          move,
          label: captureName(t, view, move),
          detail: marks ? captureSum(t, view.table, move) : undefined,
        })),
    seatFacts: ({ view }, seat) => ({ tiles: view.table.stacks[seat], notes: [] }),
    tableFacts: () => [],
  };
}

export const drawing: Drawing<TsungShapView, TsungShapMove> = {
  newRenderer,
  emblem: [domino(4, 1), domino(6, 4), domino(3, 2)].map(chineseFace),
};
