import { expect, test } from 'vitest';
import { NO_PUZZLES } from '../../src/coach/puzzles/puzzle-record.ts';
import { MERGE } from '../../src/web/store/merge.ts';

const pad = (startedAt, ...pips) => ({
  ...{ startedAt, game: 'partner', options: {}, names: [] },
  entries: pips.map((each) => ({ kind: 'round', side: 0, pips: each })),
});

/** What two stores come to. Reading the same backup a second time must add nothing. */
function merged(name, own, read) {
  const once = MERGE[name](own, read);
  expect(MERGE[name](once, read)).toEqual(once);
  return once;
}

test('of two copies of a score pad the longer stands, and if they differ, both do', () => {
  const own = { matches: [pad(10, 5), pad(20, 5, 6), pad(30, 5)] };
  const read = { matches: [pad(10, 5, 6), pad(20, 5), pad(30, 7), pad(40)] };
  expect(merged('pad', own, read).matches).toEqual([pad(10, 5, 6), pad(20, 5, 6), pad(30, 5), pad(31, 7), pad(40)]);
});

test('house rules of one name that differ are both kept', () => {
  const settings = (target) => ({
    rules: [{ name: 'Home', game: 'block', options: { target } }],
    setups: {},
    names: [],
  });
  expect(merged('settings', settings(50), settings(60)).rules.map(({ name }) => name)).toEqual(['Home', 'Home 2']);
  expect(merged('settings', settings(50), settings(50)).rules).toHaveLength(1);
});

test('no lesson is unlearnt, and the rating with more tries stands', () => {
  const own = { ...NO_PUZZLES, tried: 1, rating: 1100, lessons: { a: { tried: 4, solved: 3 } } };
  const read = {
    ...NO_PUZZLES,
    tried: 9,
    rating: 1400,
    lessons: { a: { tried: 9, solved: 1 }, b: { tried: 1, solved: 1 } },
  };
  expect(merged('puzzles', own, read)).toMatchObject({ rating: 1400, lessons: { a: { solved: 3 }, b: { solved: 1 } } });
});
