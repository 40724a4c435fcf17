import { expect, test } from 'vitest';
import { DECK } from '../../src/core/tiles/card.ts';
import { DOUBLE_SIX } from '../../src/core/tiles/domino.ts';
import { fairRng, freshSeed, seededShuffle } from '../../src/core/tiles/shuffle.ts';

const deal = (seed, index, tiles) =>
  seededShuffle(seed)(index, tiles)
    .map(({ name }) => name)
    .join(' ');

// These are a promise to players. If one fails, mend the code: never the test.
test("a seed's shuffles never change", () => {
  expect(deal('42', 0, DOUBLE_SIX)).toMatchInlineSnapshot(
    `"6-5 2-0 5-3 5-0 6-4 2-2 2-1 5-1 0-0 6-2 5-5 6-6 6-3 6-1 4-0 4-1 3-2 5-2 3-1 1-1 3-0 3-3 1-0 6-0 4-3 4-2 4-4 5-4"`,
  );
  expect(deal('42', 1, DOUBLE_SIX)).toMatchInlineSnapshot(
    `"6-1 3-1 4-4 5-5 5-0 5-3 1-0 6-5 4-0 2-0 2-1 6-2 4-2 6-6 0-0 4-3 3-3 1-1 6-0 6-4 3-0 3-2 6-3 4-1 5-4 5-1 2-2 5-2"`,
  );
  expect(deal('żółw 🐢', 11, DOUBLE_SIX)).toMatchInlineSnapshot(
    `"6-6 2-0 1-0 5-3 5-4 6-2 6-4 3-2 2-1 1-1 5-0 3-3 6-1 6-3 4-1 6-5 5-1 0-0 4-0 5-2 2-2 5-5 4-2 4-3 6-0 4-4 3-1 3-0"`,
  );
  expect(deal('', 0, DECK)).toMatchInlineSnapshot(
    `"JD 10C 7S 5D KH 5C 2S 6H 10S 2H QC 2D 6S JH AS 7C 5S KD QD 2C 7H 4H AD 10H 4D AC 3C 8H 8C 7D JC 9S 3H QS 8S 5H 10D 4S QH 3S KS KC JS 6D 8D 9H AH 6C 9C 3D 9D 4C"`,
  );
});

test('a shuffle depends on the set of tiles, not on their order or on earlier shuffles', () => {
  const shuffle = seededShuffle('x');
  shuffle(0, DECK);
  expect(shuffle(3, DOUBLE_SIX.toReversed())).toEqual(seededShuffle('x')(3, DOUBLE_SIX));
});

test('like seeds and like shuffle numbers give unlike deals', () => {
  const seeds = ['1', '2', '11', '111', '1:1', '01', '1 ', 'a', 'aa', 'A'];
  const deals = seeds.flatMap((seed) => [0, 1, 10].map((index) => deal(seed, index, DOUBLE_SIX).split(' ')));
  for (const [index, one] of deals.entries()) {
    for (const other of deals.slice(index + 1))
      expect(one.filter((tile, place) => tile === other[place]).length).toBeLessThan(8);
  }
});

test('over consecutive seeds, every tile lands in every place equally often', () => {
  const rounds = 28_000;
  const counts = new Array(28 * 28).fill(0);
  for (let seed = 0; seed < rounds; seed++) {
    for (const [place, tile] of seededShuffle(String(seed))(0, DOUBLE_SIX).entries()) counts[place * 28 + tile.id]++;
  }
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // The mean is 756, and the standard deviation about 40.
  expect(chiSquared).toBeGreaterThan(600);
  expect(chiSquared).toBeLessThan(910);
});

test('a random number is drawn again rather than favour an outcome', () => {
  const throws = [2 ** 32 - 1, 2 ** 31];
  expect(fairRng(() => throws.shift())(3)).toBe(1);
});

test('a fresh seed is short and easy to type', () => {
  expect(freshSeed()).toMatch(/^[2-9a-hjkmnp-z]{6}$/);
});
