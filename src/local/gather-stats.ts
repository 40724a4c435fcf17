import { type Stats, statsOf } from '../stats/stats.ts';
import { type OnDamaged, type Scan, savedEntries } from '../store/saved-matches.ts';
import { coachStore } from './local-coach.ts';

export function* gatherStats(onDamaged?: OnDamaged): Scan<Stats> {
  return statsOf(yield* savedEntries(onDamaged), coachStore.reviews(), 'program');
}

export function* gatherShownStats(onDamaged?: OnDamaged): Scan<Stats> {
  return statsOf(yield* savedEntries(onDamaged), coachStore.reviews(), 'person');
}
