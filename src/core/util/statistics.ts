import { sum } from './lists.ts';

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** How far the mean of these samples is likely to be from the true one. */
export function standardError(samples: readonly number[]): number {
  const average = mean(samples);
  const variance = sum(samples.map((sample) => (sample - average) ** 2)) / (samples.length - 1);
  return Math.sqrt(variance / samples.length);
}
