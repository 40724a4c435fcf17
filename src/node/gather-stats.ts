import { type Stats, statsOf } from '../coach/stats/stats.ts';
import { coachStore } from './local-coach.ts';
import { type OnDamaged, type Scan, savedEntries } from './store/saved-matches.ts';

export function* gatherStats(onDamaged?: OnDamaged): Scan<Stats> {
  return statsOf(yield* savedEntries(onDamaged), coachStore.reviews(), 'program');
}

export function* gatherShownStats(onDamaged?: OnDamaged): Scan<Stats> {
  return statsOf(yield* savedEntries(onDamaged), coachStore.reviews(), 'person');
}
