import { plainly, type Reasons } from '../shared/contrast.ts';
import type { FootMove, FootView } from './state.ts';
import { m } from './themes.en.ts';

export const footReasons: Reasons<FootView, FootMove> = {
  shedding: true,
  name(_view, { kind, tile, on }, alike) {
    if (!tile) return kind === 'draw' ? { label: m.draw, phrase: m.draw } : { label: m.knock, phrase: m.knock };
    if (alike.length === 0 || on === null) return plainly(tile.name);
    return { label: m.playLabel({ tile: tile.name, on }), phrase: m.playPhrase({ tile: tile.name, on }) };
  },
};
