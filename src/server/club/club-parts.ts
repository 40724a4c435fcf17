import type { Searcher } from '../../coach/searcher/searcher.ts';
import type { Clock } from '../../core/util/clock.ts';
import type { ClubLimits } from './limits.ts';
import type { Pusher } from './push/pusher.ts';
import type { ClubStore } from './store/club-store.ts';

/** A club's disk, threads and time are handed in, so that a test can run one with no thread or sleep. */
export interface ClubParts {
  readonly store: ClubStore;
  readonly searcher: Searcher;
  readonly pusher: Pick<Pusher, 'publicKey' | 'subscribe' | 'send'>;
  readonly clock: Clock;
  readonly limits: ClubLimits;
  log(line: string): void;
}
