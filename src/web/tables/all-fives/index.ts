import { fivesPoints } from '../../../games/all-fives/picking.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { chainRenderer } from '../chain/renderer.ts';
import type { Drawing } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';

export const drawing: Drawing<ChainView, ChainMove> = {
  newRenderer: () => chainRenderer(fivesPoints),
  emblem: [faceOf(5, 5), faceOf(5, 0)],
};
