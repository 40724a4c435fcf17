import { expect, test } from 'vitest';
import { legalText, refusalOf, staged } from '../support/matches.ts';

const START = ['call red', 'choose lower', 'feed top', 'feed bottom'];
const names = (column) => column.map((card) => card?.name ?? '?');

test('the loser of the call does not choose', () => {
  const match = staged('match', {}, ['AS', '7S'], ['call red', 'choose lower']);
  expect(match.view(null)).toMatchObject({ turn: 1, sets: ['higher', 'lower'] });
  expect(refusalOf(match, 'push').message).toMatch('feeding end');
});

test('a tile goes in at the feeding end, and the one that comes out changes hands', () => {
  const match = staged('match', {}, ['2H . . . . . . KS', '7H'], [...START, 'reveal 1 top', 'push']);
  expect(names(match.view(null).boards[0][1])).toEqual(['2H', '?', '?', '?']);
  expect(match.view(null)).toMatchObject({ turn: 1, turned: { card: { name: 'KS' } } });

  match.play(match.read('push').move);
  expect(names(match.view(null).boards[1][5])).toEqual(['?', '?', '?', 'KS']);
});

test('a face-up tile cannot be revealed', () => {
  const match = staged('match', {}, ['AH', '7H'], [...START, 'reveal 1 top', 'push']);
  expect(legalText(match)).toHaveLength(11);
  expect(refusalOf(match, 'reveal 1 top').message).toBe('the top tile of column 1 is already face up');
});
