import { describe, expect, test } from 'vitest';
import { block, draw } from '../../src/games/block/index.ts';
import { linksOf } from '../../src/games/chain/chain.ts';
import { legalText, refusalOf, staged } from '../support/matches.ts';

test('the defaults are those of the public interface', () => {
  const usual = {
    players: 4,
    target: 100,
    set: 6,
    hand: 6,
    teams: true,
    scoring: 'pips',
    chipOut: 'one',
    opening: 'double',
  };
  expect(block.settle({})).toEqual(usual);
  expect(draw.settle({})).toEqual({ ...usual, hand: 5, teams: false, drawing: 'until-playable', sleepers: 0 });
});

test.each([
  [{ players: 2 }, { hand: 7, set: 6, teams: false }],
  [{ players: 5 }, { hand: 6, set: 9 }],
  [
    { players: 8, hand: 7 },
    { set: 12, teams: false },
  ],
  [{ scoring: 'games' }, { target: 5 }],
])('%j leads to %j', (given, expected) => {
  expect(block.settle(given)).toMatchObject(expected);
});

test.each([
  [block, { hand: 8, set: 6 }, '4 hands of 8 need 32 tiles, and a double-6 set has 28'],
  [block, { players: 8, hand: 12 }, 'double-12 set has 91'],
  [block, { players: 3, teams: true }, '--teams needs 4, 6 or 8 players, not 3'],
  [block, { players: 2, teams: true }, 'not 2'],
  [draw, { sleepers: 9 }, 'this deal leaves 8 tiles'],
])('options that cannot work are refused: %#', (game, given, why) => {
  expect(() => game.settle(given)).toThrow(why);
});

test('the highest double must open, and matching halves touch', () => {
  const deal = ['6-5 5-1 4-4 4-1 5-4 2-2'];
  const options = { players: 2, hand: 3 };
  expect(legalText(staged('block', options, deal))).toEqual(['play 4-4']);
  expect(refusalOf(staged('block', options, deal), 'play 6-5').message).toBe(
    "the round must open with the highest double: 4-4, from seat 1's hand",
  );

  const { chain } = staged('block', options, deal, [
    'play 4-4',
    'play 5-4 left',
    'play 6-5 left',
    'play 4-1 right',
  ]).view(null).table;
  expect(linksOf(chain).map(({ left, right }) => `${left}${right}`)).toEqual(['65', '54', '44', '41']);
});

test('a refusal states the rule', () => {
  const match = staged('block', { players: 2, hand: 2 }, ['6-6 1-1 6-2 5-3'], ['play 6-6']);
  expect(refusalOf(match, 'knock').message).toBe('6-2 fits, and a player who can play must');
  expect(refusalOf(match, 'play 5-3 left').message).toBe('the left end is 6, and 5-3 has no 6');
  expect(refusalOf(match, 'play 6-2').code).toBe('no-end');

  const deal = ['6-6 6-1 4-2 5-3'];
  expect(refusalOf(staged('block', { players: 2, hand: 2 }, deal, ['play 6-6']), 'draw').message).toMatch(
    'nobody draws in Block',
  );
  expect(refusalOf(staged('draw', { players: 2, hand: 2 }, deal, ['play 6-6']), 'knock').code).toBe('must-draw');
});

test('with three sides, a stalemate scores both opponents less the winner', () => {
  const match = staged('block', { players: 3, hand: 2, rounds: 1 }, ['6-6 1-0 5-4 3-2 4-3 2-1'], ['play 6-6']);
  expect(match.view(null).scores).toEqual([14 + 10 - 1, 0, 0]);
});

test("partners share a score, which leaves out the partner's own pips", () => {
  const match = staged('block', { hand: 1, rounds: 1 }, ['6-6 1-0 5-4 3-2'], ['play 6-6']);
  expect([match.view(null).scores, match.winners()]).toEqual([
    [6, 0, 6, 0],
    [0, 2],
  ]);
});

test('with --drawing one, a player draws once and then knocks', () => {
  const match = staged('draw', { players: 2, hand: 2, drawing: 'one' }, ['6-6 1-1 4-2 5-3 2-0'], ['play 6-6', 'draw']);
  expect(legalText(match)).toEqual(['knock']);
  expect(refusalOf(match, 'draw').message).toMatch('only one tile may be drawn in a turn');
});

test('drawing the last tile ends the round at once if nobody can play', () => {
  const options = { players: 2, hand: 2, sleepers: 23, rounds: 1 };
  expect(staged('draw', options, ['6-6 1-1 4-2 5-3 2-0'], ['play 6-6']).over).toBe(false);
  expect(staged('draw', options, ['6-6 1-1 4-2 5-3 2-0'], ['play 6-6', 'draw']).view(null)).toMatchObject({
    turn: null,
    scores: [14, 0],
  });
});

describe('who opens the next round', () => {
  const deal = ['6-6 6-1 6-2 5-3 0-0 1-0', '1-0 2-0 3-0 4-0 5-5 2-1'];
  const next = (options, moves) => {
    const match = staged('block', { players: 3, hand: 2, ...options }, deal, moves);
    return [match.view(null).round, match.seatToMove(), match.legal().length];
  };
  const out = ['6-6', '6-2 left', 'knock', '6-1'];

  test.each([
    ['double', [2, 2, 1]],
    ['rotate', [2, 1, 2]],
    ['winner', [2, 0, 2]],
  ])('%s', (opening, expected) => expect(next({ opening }, out)).toEqual(expected));

  test('--first frees only the first round', () => {
    expect(next({ first: 2 }, [])).toEqual([1, 1, 2]);
    expect(() => block.settle({ players: 2, first: 3 })).toThrow('names no seat');
  });

  test('after a stalemate, the lightest hand of the winning side; after a tie, the highest double', () => {
    const opener = (first) =>
      staged('block', { hand: 2, opening: 'winner' }, [first, '1-0 2-0 3-0 4-0 5-0 2-1 5-5'], ['6-6']).seatToMove();
    expect(opener('6-6 5-4 5-5 4-4 1-0 2-0 3-3 3-2')).toBe(2);
    expect(opener('6-6 5-4 2-2 0-0 1-0 2-0 4-2 1-1')).toBe(3);
  });
});
