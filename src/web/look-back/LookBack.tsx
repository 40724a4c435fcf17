import { lazy } from 'react';

/** A match's replay or review, which fills its parent. Its code is fetched on first use, so it needs a `Boundary` above it. */
export const LookBack = lazy(async () => ({ default: (await import('./OpenRecord.tsx')).OpenRecord }));
