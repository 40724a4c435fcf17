import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { pegs } from '../../../games/fives-and-threes/pegging.ts';
import { chainRenderer } from '../chain/renderer.ts';
import type { Drawing } from '../drawing.ts';
import { faceOf } from '../shared/faces.ts';

export const drawing: Drawing<ChainView, ChainMove> = {
  newRenderer: () => chainRenderer(pegs),
  emblem: [faceOf(6, 6), faceOf(6, 3)],
};
