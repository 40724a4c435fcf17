import { expect, test } from 'vitest';
import { allFives } from '../../src/games/all-fives/index.ts';
import { countOf } from '../../src/games/chain/count.ts';
import { legalText, refusalOf, staged } from '../support/matches.ts';

const DEAL = ['5-5 5-2 5-4 . . . . 5-1 5-3 5-0'];
const after = (moves, options = {}) => staged('all-fives', { first: 1, ...options }, DEAL, moves);
const count = (moves) => countOf(after(moves).view(null).table.chain);

test('the defaults', () => {
  expect(allFives.settle({})).toStrictEqual({
    players: 2,
    target: 150,
    hand: 7,
    teams: false,
    spinner: true,
    opening: 'winner',
    drawing: 'until-playable',
    sleepers: 0,
  });
  expect(allFives.settle({ players: 4 })).toMatchObject({ hand: 5, teams: true });
});

test('a lone 5-5 counts 10, not 20, and both halves while one side is bare', () => {
  expect([count(['5-5']), count(['5-5', '5-1 left'])]).toEqual([10, 11]);
});

test('an arm that is not started counts nothing', () => {
  expect([count(['5-5', '5-1 left', '5-2 right']), count(['5-5', '5-1 left', '5-2 right', '5-3 up'])]).toEqual([3, 6]);
});

test("the spinner's ends open only once both its sides are covered, and close again on an undo", () => {
  const match = after(['5-5', '5-1 left']);
  expect(refusalOf(match, '5-2 up').message).toMatch('only once the line runs on from both its sides');
  match.playText('5-2 right');
  expect(legalText(match)).toEqual(expect.arrayContaining(['play 5-3 up', 'play 5-3 down']));
  match.rewind(2);
  expect(legalText(match).join()).not.toMatch(/up|down/);
});

test('no later double spins, and in Muggins none does', () => {
  const match = staged(
    'all-fives',
    { first: 1 },
    ['5-5 5-2 2-0 . . . . 5-1 2-2'],
    ['5-5', '5-1 left', '5-2 right', '2-2', '2-0'],
  );
  expect(match.game.publish(match.view(null))).toMatchObject({
    spinner: '5-5',
    ends: { left: 1, right: 0, up: 5, down: 5 },
    count: 1,
  });
  expect(refusalOf(after(['5-5', '5-1 left', '5-2 right'], { spinner: false }), '5-3 up').code).toBe('no-arm');
});

test("a last tile's count is not lost, even where it reaches the target by itself", () => {
  const scores = (target) => staged('all-fives', { hand: 1, target, first: 1 }, ['5-5 6-2'], ['5-5']).view(null).scores;
  expect([scores(150), scores(10)]).toEqual([
    [20, 0],
    [20, 0],
  ]);
});

test('a count that reaches the target ends the match before a stalemate is scored', () => {
  const scores = (target) =>
    staged('all-fives', { hand: 2, target, first: 1, sleepers: 24 }, ['5-5 6-6 1-0 2-0'], ['5-5']).view(null).scores;
  expect([scores(150), scores(10)]).toEqual([
    [10, 10],
    [10, 0],
  ]);
});

test('totals are ranked as numbers, not as text', () => {
  const match = staged('all-fives', { hand: 2, rounds: 1, first: 1 }, ['4-1 6-6 6-4 6-1'], ['4-1', '6-4', '6-6']);
  expect([match.view(null).scores, match.winners()]).toEqual([[10, 0], [0]]);
  expect(match.game.winners({ current: { table: { options: match.options, scores: [95, 100] } } })).toEqual([1]);
});
