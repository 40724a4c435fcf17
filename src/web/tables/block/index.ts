import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainRenderer } from '../chain/renderer.ts';
import type { Drawing } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';

/** For Block and for Draw. */
export const drawing: Drawing<ChainView, ChainMove> = {
  newRenderer: () => chainRenderer(),
  emblem: [faceOf(4, 6), faceOf(6, 6), faceOf(6, 2)],
};
