import type { Tempo } from '../shared/tempo.ts';
import { IN_TURN } from '../shared/tempo.ts';
import type { MatchGameView } from './index.ts';
import { isBeforeTheRace } from './words.ts';

/** Someone who only watches does not wait through the opening choices. */
export const matchGameTempo: Tempo<MatchGameView> = {
  cue: (seen, position, humans, autoplay) =>
    autoplay && isBeforeTheRace(seen.view(position)) ? 'at-once' : IN_TURN.cue(seen, position, humans, autoplay),
  drawnAt: IN_TURN.drawnAt,
};
