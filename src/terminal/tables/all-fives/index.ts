import type { AllFivesOptions } from '../../../games/all-fives/index.ts';
import { fivesPoints } from '../../../games/all-fives/picking.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { illustrateChain } from '../chain/illustrate.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { Drawing } from '../drawing.ts';

export const allFivesDrawing: Drawing<ChainView<AllFivesOptions>, ChainMove> = {
  newRenderer: () => chainRenderer({ points: fivesPoints }),
  layout: chainLayout,
  rows: () => 19,
  emblem: () => beside([beside([upright(4, 4, 'pips'), lying(4, 2, 'pips')]), ['4+4+2 = 10']], 1),
  illustrate: illustrateChain,
};
