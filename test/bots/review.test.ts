import { expect, test } from 'vitest';
import { builtInBot } from '../../src/bots/levels.ts';
import { clearlyAboveZero, decisionsOf, findings, review } from '../../src/bots/review.ts';
import { newMatch, playOn, staged, withHiddenTilesSwapped } from '../support/matches.ts';

async function gradesOf(match, seat) {
  const grades = [];
  for await (const grade of review(match, decisionsOf(match, [seat]))) grades.push(grade);
  return grades;
}

const blunder = () =>
  staged(
    'canton',
    {},
    ['6-6 0-0', '1-0 5-4 . . . . . 6-4 6-5 5-5'],
    ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right', 'discard 5-5 left'],
  );

test('a missed meld is named, with the better move and its worth, costliest first', async () => {
  const match = blunder();
  const found = findings(await gradesOf(match, 1));
  const worst = found.find(({ position }) => position === 3);
  expect(worst).toMatchObject({ verdict: 'mistake', missed: 'missed meld: a triplet with 6-5 for 30' });
  expect(worst.better.move.kind).not.toBe('discard');
  expect(worst.better.points).toBeGreaterThan(10);
  const costs = found.map(({ better }) => better?.points ?? 0);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

test('grades owe nothing to hindsight', async () => {
  const match = blunder();
  expect(await gradesOf(withHiddenTilesSwapped(match, 1, 97 * 12), 1)).toEqual(await gradesOf(match, 1));
});

test("hard's own moves are never mistakes", async () => {
  const match = newMatch('kargul');
  for (let move = 0; move < 5; move++) match.play(await builtInBot(match.game, 'hard')(match.turn()));
  expect(new Set((await gradesOf(match, 0)).map(({ verdict }) => verdict))).toEqual(new Set(['best']));
});

test('a difference within the noise is not called', () => {
  expect(clearlyAboveZero([3, -2, 4, -1, 2, 0])).toBe(false);
  expect(clearlyAboveZero([3, 2, 4, 3, 2, 3])).toBe(true);
  expect(clearlyAboveZero([0, 0, 0])).toBe(false);
});

test('forced moves, either end of a double, and games of luck are not decisions', () => {
  const match = staged('block', { players: 2, hand: 2 }, ['6-6 6-1 6-2 5-3'], ['play 6-6', 'play 6-2 left']);
  expect(decisionsOf(match, [0, 1])).toEqual([]);
  expect(decisionsOf(playOn(newMatch('match')), [0, 1])).toEqual([]);
});
