import type { Tempo } from '../shared/tempo.ts';
import { IN_TURN } from '../shared/tempo.ts';
import type { WarView } from './index.ts';
import { isHalfway } from './words.ts';

/** The record has one flip after the other, but on the table both tiles turn together, for one Enter. */
export const warTempo: Tempo<WarView> = {
  cue(seen, position, humans, autoplay) {
    const halfway = isHalfway(seen.view(position));
    if (IN_TURN.cue(seen, position, humans, autoplay) === 'ask') {
      return halfway && humans.includes(seen.steps[position - 1].seat) ? 'at-once' : 'ask';
    }
    return halfway || (humans.length > 0 && !autoplay) ? 'at-once' : 'pause';
  },

  drawnAt: (seen, position) => (isHalfway(seen.view(position)) ? position - 1 : position),
};
