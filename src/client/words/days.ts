import { quietly } from '../../core/util/errors.ts';

/** Writes moments as days, such as 2026-12-29, in a time zone. If that is not known, they are in UTC and say so. */
export function daysIn(timeZone: string | undefined): (time: number) => string {
  // Swedish dates are written as ISO 8601 has them.
  const format = timeZone ? quietly(() => new Intl.DateTimeFormat('sv', { timeZone })) : undefined;
  return (time) => format?.format(time) ?? `${new Date(time).toISOString().slice(0, 10)} UTC`;
}
