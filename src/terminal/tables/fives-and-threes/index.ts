import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { FivesAndThreesOptions } from '../../../games/fives-and-threes/index.ts';
import { overshoots, pegs } from '../../../games/fives-and-threes/pegging.ts';
import { m } from '../../../games/fives-and-threes/words.en.ts';
import { lying, upright } from '../../drawing/domino.ts';
import { beside } from '../../drawing/picture.ts';
import { chainLayout } from '../chain/chain-picture.ts';
import { illustrateChain } from '../chain/illustrate.ts';
import { chainRenderer } from '../chain/Table.tsx';
import type { Drawing } from '../drawing.ts';
import { pegBoard } from './board.ts';

export const fivesAndThreesDrawing: Drawing<ChainView<FivesAndThreesOptions>, ChainMove> = {
  newRenderer: () => chainRenderer({ points: pegs, overshoots, board: pegBoard }),
  layout: chainLayout,
  rows: () => 19,
  emblem: (t) => beside([beside([upright(6, 6, 'pips'), lying(6, 3, 'pips')]), [t(m.emblem)]], 1),
  illustrate: illustrateChain,
};
