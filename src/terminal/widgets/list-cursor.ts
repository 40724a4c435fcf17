import { indexIn } from '../../client/play/keys.ts';
import { clamp } from '../../core/util/lists.ts';
import { chosen } from '../drawing/palette.ts';
import { clickable } from '../tty/targets.ts';

/** Where a key moves a cursor that runs from 0 to `last`, or null if it is not a key that does. */
export function movedCursor(key: string, cursor: number, last: number, page: number): number | null {
  const steps = new Map([
    ['up', -1],
    ['down', 1],
    ['wheel-up', -1],
    ['wheel-down', 1],
    ['pageup', -page],
    ['pagedown', page],
    ['home', -cursor],
    ['end', last],
  ]);
  const row = indexIn(key, 'row');
  const step = row === null ? steps.get(key) : row - cursor;
  return step === undefined ? null : clamp(cursor + step, 0, Math.max(0, last));
}

/** A line of a list, which a click picks. */
export const listRow = (index: number, label: string, picked: boolean): string =>
  clickable(`row:${index}`, offered(label, picked));

export const offered = (label: string, picked: boolean): string => (picked ? chosen(`▸ ${label} `) : `  ${label} `);

/** A line of a form. The one that is picked has arrows, which a click presses. */
export function fieldRow(index: number, label: string, value: string, picked: boolean): string {
  const name = label.padEnd(13);
  if (!picked) return listRow(index, `${name}  ${value}`, false);
  const parts = { [`row:${index}`]: `▸ ${name}`, left: '◂ ', right: `${value} ▸ ` };
  return Object.entries(parts)
    .map(([key, text]) => clickable(key, chosen(text)))
    .join('');
}

/** Where a window of `size` items begins, among `count`, to keep the cursor in sight. */
export const firstInSight = (count: number, cursor: number, size: number): number =>
  clamp(cursor - Math.floor(size / 2), 0, Math.max(0, count - size));

export function inSight<T>(items: readonly T[], cursor: number, rows: number): T[] {
  const first = firstInSight(items.length, cursor, rows);
  return items.slice(first, first + rows);
}
