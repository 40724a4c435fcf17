import type { Message } from '../../core/language/message.ts';
import { quietly } from '../../core/util/errors.ts';
import { m } from './table.en.ts';

/** Tells the days of moments in a time zone. If that is not known, they are in UTC and say so. */
export function daysIn(timeZone: string | undefined): (time: number) => Message {
  // Swedish dates are written as ISO 8601 has them.
  const format = timeZone ? quietly(() => new Intl.DateTimeFormat('sv', { timeZone })) : undefined;
  return (time) => m.day({ date: format?.format(time) ?? new Date(time).toISOString().slice(0, 10), isUtc: !format });
}
