import { countOf } from '../chain/count.ts';
import type { ChainMove, ChainView } from '../chain/state.ts';
import { chainWith } from '../chain/state.ts';
import { fivesIn } from './index.ts';

/** What a move would score. */
export const fivesPoints = ({ table }: ChainView, { tile, end }: ChainMove): number =>
  tile ? fivesIn(countOf(chainWith(table, tile, end))) : 0;
