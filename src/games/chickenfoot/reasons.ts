import { plainly, type Reasons } from '../shared/contrast.ts';
import type { FootMove, FootView } from './state.ts';

export const footReasons: Reasons<FootView, FootMove> = {
  shedding: true,
  name: (_view, { kind, tile, on }, alike) =>
    tile && alike.length > 0
      ? { label: `${tile.name} on ${on}`, phrase: `${tile.name} on the ${on}` }
      : plainly(tile?.name ?? kind),
};
