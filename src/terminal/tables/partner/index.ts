import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { PartnerOptions } from '../../../games/partner/options.ts';
import { backs, lying } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { illustrateChain } from '../chain/illustrate.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { Drawing } from '../drawing.ts';

export const partnerDrawing: Drawing<ChainView<PartnerOptions>, ChainMove> = {
  newRenderer: () => chainRenderer({ counterClockwise: true }),
  layout: chainLayout,
  rows: () => 19,
  emblem: () => beside([backs(3, 9), lying(5, 3, 'pips'), backs(3, 9)], 2),
  illustrate: illustrateChain,
};
