import { expect, test } from 'vitest';
import { CHINESE_SET } from '../../src/core/tiles/chinese.ts';
import { domino } from '../../src/core/tiles/domino.ts';
import { seededShuffle } from '../../src/core/tiles/shuffle.ts';
import { namesOf } from '../../src/core/tiles/tile.ts';
import { minus, without } from '../../src/core/util/lists.ts';
import { twoStacks } from '../../src/games/shared/guide.ts';
import { bitsOf } from '../../src/search/bits.ts';
import { legalText, newMatch, playOn, refusalOf, staged } from '../support/matches.ts';

const game = (first, second, moves) => staged('tsung-shap', {}, twoStacks(16, first, second), moves);

test('the set has 32 tiles, eleven of them twice', () => {
  const twice = minus(CHINESE_SET, [...new Set(CHINESE_SET)]);
  expect([CHINESE_SET.length, namesOf(twice).sort().join(' ')]).toEqual([
    32,
    '1-1 2-2 3-1 3-3 4-4 5-1 5-5 6-1 6-4 6-5 6-6',
  ]);
  expect(without([1, 2, 1, 3], 1)).toEqual([2, 1, 3]);
});

// A promise to players. If it fails, mend the code: never the test.
test("a seed's stacks never change", () => {
  expect(namesOf(seededShuffle('42')(0, CHINESE_SET)).join(' ')).toMatchInlineSnapshot(
    `"5-5 3-1 6-3 6-4 5-4 5-3 6-6 2-2 6-5 6-1 3-1 5-1 1-1 4-4 3-3 6-1 6-4 2-1 4-3 6-5 4-1 6-6 3-3 2-2 3-2 4-2 1-1 6-2 5-1 4-4 5-2 5-5"`,
  );
});

test('a pair must be the same tile, not the same pips', () => {
  expect(refusalOf(game('5-2', '4-3', ['discard 5-2']), 'pair 4-3 left').message).toMatch(
    'the left end is 5-2, not 4-3',
  );
  expect(refusalOf(game('5-2', '4-3', ['discard 5-2']), 'discard 6-6 left').message).toBe(
    'the tile that is turned up is 4-3',
  );
});

test('a missed sweep is claimed with its 40, and gives the usual turn and no more', () => {
  const match = game('6-4 4-1', '3-2 1-1', ['discard 6-4', 'discard 3-2 right', 'discard 4-1 left']);
  expect(legalText(match)).toContain('claim triplet ends');
  expect(refusalOf(match, 'claim pair left').code).toBe('no-claim');
  match.playText('claim triplet left');
  expect([match.view(null).scores, match.view(null).table.row, legalText(match)]).toEqual([
    [0, 60],
    [],
    ['discard 1-1 left'],
  ]);
  match.playText('discard 1-1');
  expect(match.seatToMove()).toBe(0);
});

test('a round ends with the last tile of either stack, and the start alternates', () => {
  const match = newMatch('tsung-shap', { first: 2, rounds: 2 });
  while (match.view(null).round === 1) playOn(match, 1);
  const last = match.steps.at(-1).seat;
  const laid = match.steps.filter(({ seat, move }) => seat === last && move.tile);
  expect([match.steps[0].seat, laid.length, match.seatToMove()]).toEqual([1, 16, 0]);
});

test('a bit set refuses a tile from a larger set', () => {
  expect(() => bitsOf([domino(7, 4)])).toThrow('not in a double-six set');
});
