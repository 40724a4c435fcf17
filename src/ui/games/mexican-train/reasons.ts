import type { TrainMove, TrainView } from '../../../games/mexican-train/state.ts';
import type { Reasons } from '../shared/contrast.ts';

export const trainReasons: Reasons<TrainView, TrainMove> = {
  shedding: true,

  name({ turn }, { kind, tile, train }, alike, names) {
    if (!tile || train === null) return kind;
    if (alike.length === 0) return tile.name;
    return `${tile.name} on ${train === 'mexican' ? 'the Mexican' : train === turn ? `${names.whose(train)} own` : names.whose(train)} train`;
  },
};
