import { describe, expect, test } from 'vitest';
import { gradeHeading } from '../../src/client/look-back/review.ts';
import { findings, gradeOf } from '../../src/coach/review/grades.ts';
import { english } from '../../src/core/language/message.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { clearlyAboveZero } from '../../src/search/analysis/analyse.ts';
import { howToReach } from '../../src/terminal/review/review-text.ts';
import { useSmallBudgets } from '../support/budgets.ts';
import { newMatch, playOn, staged, withHiddenTilesSwapped } from '../support/matches.ts';

const gradesOf = (match, seat) =>
  decisionsOf(match, [seat]).map((at) =>
    gradeOf(match, at, strategyOf(match.game).adviser.gradeMove(match.turn(at), match.steps[at].move)),
  );

const blunder = () =>
  staged(
    'canton',
    {},
    ['6-6 0-0', '1-0 5-4 . . . . . 6-4 6-5 5-5'],
    ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right', 'discard 5-5 left'],
  );

test('a missed meld is named, with the better move and its worth, costliest first', () => {
  const match = blunder();
  const found = findings(gradesOf(match, 1));
  const worst = found.find(({ position }) => position === 3);
  expect([worst.verdict, english(worst.missed)]).toEqual(['mistake', 'missed meld: a triplet with 6-5 for 30']);
  expect(worst.analysis[0].move.kind).not.toBe('discard');
  expect(worst.lost).toBeGreaterThan(10);
  const costs = found.map(({ verdict, lost }) => (verdict === 'mistake' ? lost : 0));
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

describe('however little the search does', () => {
  useSmallBudgets();

  test('grades owe nothing to hindsight', () => {
    const match = blunder();
    expect(gradesOf(withHiddenTilesSwapped(match, 1, 97 * 12), 1)).toEqual(gradesOf(match, 1));
  });
});

test("hard's own moves are never mistakes", () => {
  const match = newMatch('kargul');
  playOn(match, 5, 'hard');
  const grades = gradesOf(match, 0);
  expect(grades.map(({ verdict }) => verdict)).not.toContain('mistake');
  expect(grades.map(({ lost }) => lost)).toEqual(grades.map(({ lostBy }) => lostBy.hard));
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

test('a move is numbered within its round, and its position within the match', () => {
  const match = staged('partner', { hand: 1, opening: 'double' }, ['6-6', '6-6', '6-6'], ['6-6', '6-6', '6-6']);
  const grade = gradeOf(match, 2, {});
  expect(gradeHeading(english, match, grade)).toBe('Round 3, move 1, Bot 1: play 6-6');
  expect(howToReach(english, { match }, grade)).toContain('--at 2 ');
});
