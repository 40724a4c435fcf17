import type { BlockOptions, DrawOptions } from '../../../games/block/options.ts';
import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import { backs, lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { illustrateChain } from '../chain/illustrate.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { Drawing } from '../drawing.ts';

export const blockDrawing: Drawing<ChainView<BlockOptions>, ChainMove> = {
  newRenderer: chainRenderer,
  layout: chainLayout,
  rows: ({ players }) => (players > 4 ? 18 : 19),
  emblem: () => beside([lying(4, 6, 'pips'), upright(6, 6, 'pips'), lying(6, 2, 'pips')]),
  illustrate: illustrateChain,
};

export const drawDrawing: Drawing<ChainView<DrawOptions>, ChainMove> = {
  ...blockDrawing,
  emblem: () => beside([beside([upright(5, 5, 'pips'), lying(5, 3, 'pips')]), ['◂'], backs(4, 12)], 1),
};
