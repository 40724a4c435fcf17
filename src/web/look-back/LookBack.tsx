import { lazy } from 'react';
import type { Seat } from '../../core/game/game.ts';
import type { MatchRecord } from '../../records/record.ts';

export interface LookBackProps {
  readonly kind: 'replay' | 'review';
  /** Fetches the record of a match that is over. It is asked again whenever it is another function. */
  record(): Promise<MatchRecord | null>;
  /** The chair that a replay starts in, and whose moves are reviewed. Left out, every human's are. */
  readonly seat?: Seat;
  onBack(): void;
}

/** A match's replay or review, which fills its parent. Its code is fetched on first use, so it needs a `Boundary` above it. */
export const LookBack = lazy(async () => ({ default: (await import('./OpenRecord.tsx')).OpenRecord }));
