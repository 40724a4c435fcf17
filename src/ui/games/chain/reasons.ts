import type { ChainMove, ChainView } from '../../../games/chain/state.ts';
import type { Reasons } from '../shared/contrast.ts';

/** `pipsCount` is whether the pips left in hand are ever scored. */
export const chainReasons = (pipsCount = true): Reasons<ChainView, ChainMove> => ({
  shedding: pipsCount,
  name: (_view, { kind, tile, end }, alike) => (tile ? `${tile.name}${alike.length > 0 ? ` ${end}` : ''}` : kind),
});
