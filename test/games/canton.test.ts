import { expect, test } from 'vitest';
import { canton } from '../../src/games/canton/index.ts';
import { legalText, newMatch, playOn, refusalOf, staged } from '../support/matches.ts';

const SEAT_1_DEALS = '6-6 0-0';

test.each([
  [2, 7, 1000],
  [3, 6, 700],
  [4, 5, 500],
])('%i players hold %i tiles and play to %i', (players, tiles, target) => {
  const match = newMatch('canton', { players });
  expect(match.view(0).hand).toHaveLength(tiles);
  expect(match.options).toEqual({ players, target, drawAfter: 'meld' });
});

test('--rounds switches the usual target off, but not a named one', () => {
  expect(canton.settle({ rounds: 3 })).toEqual({ players: 2, rounds: 3, drawAfter: 'meld' });
  expect(canton.settle({ rounds: 3, target: 50 })).toMatchObject({ rounds: 3, target: 50 });
});

test('at equal pips the larger half wins the cut, and the deal moves on each round', () => {
  const match = staged('canton', { players: 3 }, ['4-4 6-2 5-3']);
  expect(match.seatToMove()).toBe(1);
  while (match.view(null).round === 1) playOn(match, 1);
  expect(match.seatToMove()).toBe(2);
});

test('a meld scores, draws and keeps the turn; a discard does none of these', () => {
  const match = staged('canton', {}, [SEAT_1_DEALS, '3-1 . . . . . . 6-2'], ['discard 3-1 left', 'pair 6-2 left']);
  expect(match.view(null)).toMatchObject({ scores: [0, 12], turn: 1, handSizes: [6, 7], stockSize: 13 });
});

test('on a row of one tile, one spelling of a pair is listed and both are accepted', () => {
  const match = staged('canton', {}, [SEAT_1_DEALS, '3-1 . . . . . . 6-2'], ['discard 3-1 left']);
  expect(legalText(match).filter((text) => text.startsWith('pair 6-2'))).toEqual(['pair 6-2 left']);
  expect(refusalOf(match, 'pair 6-2 right')).toBeUndefined();
});

test('a refusal states the rule', () => {
  const deal = [SEAT_1_DEALS, '5-4 1-1 . . . . . 6-2'];
  expect(refusalOf(staged('canton', {}, deal), 'pair 5-4 left').message).toBe(
    'the row is empty, so only a discard is possible',
  );

  const match = staged('canton', {}, deal, ['discard 5-4 left']);
  expect(refusalOf(match, 'pair 6-2 left')).toEqual({
    code: 'wrong-total',
    message: '6-2 and 5-4 make 17; a pair needs 12',
  });
  expect(refusalOf(match, 'triplet 6-2 ends').code).toBe('short-row');
  expect(refusalOf(match, 'discard 1-1 left').message).toBe("1-1 is not in seat 2's hand");
  expect(refusalOf(match, 'pair 6-2 ends').code).toBe('notation');

  match.play(match.read('discard 6-2 right').move);
  expect(refusalOf(match, 'triplet 1-1 ends').message).toBe('1-1, 5-4 and 6-2 make 19; a triplet needs 10, 20 or 30');
});
