import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { fivesAndThrees, fivesAndThreesIn } from '../../src/games/fives-and-threes/index.ts';
import { finishes } from '../../src/games/fives-and-threes/pegging.ts';
import { m } from '../../src/games/fives-and-threes/words.en.ts';
import { botMove, staged } from '../support/matches.ts';

test('the defaults, and the points of each count', () => {
  expect(fivesAndThrees.settle({})).toStrictEqual({
    players: 2,
    target: 61,
    hand: 7,
    teams: false,
    chipOut: 'both',
    first: 1,
  });
  expect([0, 3, 5, 6, 7, 9, 10, 12, 15, 18, 20].map(fivesAndThreesIn)).toEqual([0, 1, 1, 2, 0, 3, 2, 4, 8, 6, 4]);
});

test.each([
  [3, 3, true],
  [2, 0, false],
  [4, 3, false],
])('to %i, going out on a count of 6 leaves %i', (target, score, over) => {
  const match = staged('fives-and-threes', { hand: 1, target }, ['4-2'], ['4-2']);
  expect([match.view(null).scores, match.over, match.seatToMove()]).toEqual([[score, 0], over, over ? null : 1]);
});

test('only the partner who ends the round has the point for chipping out', () => {
  const match = staged('fives-and-threes', { players: 4, hand: 1 }, ['1-0 6-6 1-1 5-5'], ['1-0', 'knock']);
  expect(match.view(null).scores).toEqual([0, 0, 0, 0]);
  match.playText('1-1');
  expect(match.view(null).scores).toEqual([1, 0, 1, 0]);
});

test.each(['medium', 'hard'])(
  '%s takes an exact finish over a larger count, and the table says what is needed',
  (level) => {
    const match = staged('fives-and-threes', { target: 2, hand: 3 }, ['6-6 4-2 1-0']);
    expect(botMove(match, level).tile.name).toBe('4-2');
    expect(english(m.toFinish(finishes(match.view(0), 0)))).toBe(
      'To finish: a count of 6 or 10, or chipping out on 3 or 5.',
    );
  },
);
