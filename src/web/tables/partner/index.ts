import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainRenderer } from '../chain/renderer.ts';
import type { Drawing } from '../drawing.ts';
import { BACK, faceOf } from '../shared/faces.ts';

export const drawing: Drawing<ChainView, ChainMove> = {
  newRenderer: () => chainRenderer(),
  counterClockwise: true,
  emblem: [BACK, faceOf(5, 3), BACK],
};
