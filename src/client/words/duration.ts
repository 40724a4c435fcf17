import { UsageError } from '../../core/util/errors.ts';
import { folded, quoted } from '../../core/util/text.ts';
import { CLOCK_MS } from '../../room/turn-timer.ts';
import { m } from './options.en.ts';

const UNITS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
export const USUAL_CLOCK = '45s';

/** Reads the time for each choice, as in `45s`, `10m`, `2h` or `3d`. */
export function readClock(text: string): number {
  const [, count, unit = 's'] = /^(\d+(?:\.\d+)?) ?([smhd])?$/.exec(folded(text)) ?? [];
  const milliseconds = Math.round(Number(count) * UNITS[unit as keyof typeof UNITS]);
  if (milliseconds >= CLOCK_MS.shortest && milliseconds <= CLOCK_MS.longest) return milliseconds;
  throw new UsageError(m.wrongClock({ typed: quoted(text) }));
}

/** In the largest unit that it is a whole number of. */
export function writeClock(milliseconds: number): string {
  const [unit, size] = Object.entries(UNITS).findLast(([, each]) => milliseconds % each === 0) ?? ['s', UNITS.s];
  return `${milliseconds / size}${unit}`;
}

/** The steps in which a clock counts down. Each step is a frame, so they are fine only near the end. */
const STEPS: readonly (readonly [above: number, step: number])[] = [
  [3 * UNITS.d, UNITS.d],
  [2 * UNITS.h, UNITS.h],
  [2 * UNITS.m, UNITS.m],
  [10 * UNITS.s, 5 * UNITS.s],
];

/** What a clock shows, and how long until it shows something else. */
export function countdown(leftMs: number): { readonly text: string; readonly changesInMs: number } {
  const [, step] = STEPS.find(([above]) => leftMs > above) ?? [0, UNITS.s];
  const shown = Math.ceil(leftMs / step) * step;
  return { text: step < UNITS.m ? `${shown / UNITS.s}s` : writeClock(shown), changesInMs: leftMs - (shown - step) };
}
