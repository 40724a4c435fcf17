import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { m } from '../../../games/chain/words.en.ts';
import { countSum, undealt } from '../../../games/chain/words.ts';
import { slotsByPoints } from '../../../games/shared/picking.ts';
import type { Renderer } from '../drawing.ts';
import { handInSlots, markBest, pointsMark } from '../shared/hand.ts';
import { knockOrDraw } from '../shared/moves.ts';
import { chainScene } from './scene.tsx';
import { steadyAspect } from './steady-aspect.ts';

/** In a game that counts the ends: what a move would score. */
type Points = (view: ChainView, move: ChainMove) => number;

export function chainRenderer(counted?: Points): Renderer<ChainView, ChainMove> {
  const points = counted ?? (() => 0);
  const aspectOf = steadyAspect();
  return {
    slots: slotsByPoints(points),
    scene: (props, room) =>
      chainScene(props, aspectOf(room, props.view.table.chain === null), (move) =>
        props.marks ? pointsMark(points(props.view, move)) : undefined,
      ),
    hand: (props) =>
      handInSlots(
        props,
        markBest((move) => points(props.view, move)),
      ),
    actions: knockOrDraw,
    seatFacts: ({ view }, seat) => ({ tiles: view.handSizes[seat], notes: [] }),
    tableFacts({ view, names: { t } }) {
      const { chain } = view.table;
      const count = counted && chain ? [m.ends({ sum: countSum(chain) })] : [];
      return [...count, ...(view.stockSize > 0 || view.options.drawing ? [undealt(view)] : [])].map(t);
    },
  };
}
