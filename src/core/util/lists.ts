export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index < count; index++) list.push(make(index));
  return list;
}

export const range = (count: number): number[] => times(count, (index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A copy with one item changed. Search lives on this, and `Array.with` is several times slower on Node 20. */
export function replaced<T>(list: readonly T[], index: number, item: T): T[] {
  const copy = list.slice();
  copy[index] = item;
  return copy;
}

/** A copy without one item, which must be in the list. If it is there twice, the second stays. */
export function without<T>(list: readonly T[], item: T): T[] {
  const rest = new Array<T>(list.length - 1);
  let skipped = 0;
  for (let index = 0; index < rest.length; index++) {
    if (list[index] === item) skipped = 1;
    rest[index] = list[index + skipped];
  }
  return rest;
}

/** What is left of a list once each of the `items` has taken one copy of itself away. */
export function minus<T>(list: readonly T[], items: readonly T[]): T[] {
  return items.reduce((rest, item) => (rest.includes(item) ? without(rest, item) : rest), [...list]);
}

/** Every item that is level on the highest rating. */
export function allBest<T>(list: readonly T[], rate: (item: T) => number): T[] {
  const ratings = list.map(rate);
  const highest = Math.max(...ratings);
  return list.filter((_, index) => ratings[index] === highest);
}

export const best = <T>(list: readonly T[], rate: (item: T) => number): T => allBest(list, rate)[0];

export function chunks<T>(list: readonly T[], size: number): T[][] {
  return times(Math.ceil(list.length / size), (index) => list.slice(index * size, (index + 1) * size));
}

/** Cuts a list into runs of neighbours that belong together. */
export function runs<T>(list: readonly T[], together: (earlier: T, later: T) => boolean): T[][] {
  const found: T[][] = [];
  for (const item of list) {
    const run = found.at(-1);
    if (run && together(run[run.length - 1], item)) run.push(item);
    else found.push([item]);
  }
  return found;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
