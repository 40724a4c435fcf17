import { expect, test } from 'vitest';
import { newMatch, playOn, refusalOf, staged } from '../support/matches.ts';

const DEAL = ['6-5 5-3 0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-3 6-3 3-2'];

test('the number must repeat on the same side of the fence', () => {
  const match = staged('kargul', {}, DEAL, ['play 5/6']);
  expect(refusalOf(match, 'play 3/6').message).toMatch('it needs 6 at home or 5 over the fence');
  expect(refusalOf(match, 'pass').code).toBe('must-play');
  expect(match.read('play 6-3')).toEqual(match.read('play 6/3'));
  expect(refusalOf(staged('kargul', {}, DEAL), '6-5').message).toMatch('"play 6/5" or "play 5/6"');
});

test('the opening alternates, penalties add up, and the low score wins', () => {
  const match = newMatch('kargul', { first: 2, rounds: 2 });
  expect(match.seatToMove()).toBe(1);
  while (match.view(null).round === 1) playOn(match, 1);
  expect(match.view(null)).toMatchObject({ turn: 0, scores: match.ending(null).view.scores });

  const { scores } = playOn(match).view(null);
  expect(scores[0]).not.toBe(scores[1]);
  expect(match.winners()).toEqual([scores.indexOf(Math.min(...scores))]);
});

test('an empty hand is skipped, and never passes', () => {
  let emptied = 0;
  for (let seed = 0; seed < 300; seed++) {
    const match = playOn(newMatch('kargul', {}, String(seed)));
    for (const [position, { seat }] of match.steps.entries()) {
      const { handSizes } = match.view(null, position);
      expect(handSizes[seat]).toBeGreaterThan(0);
      if (handSizes.includes(0)) emptied++;
    }
  }
  expect(emptied).toBeGreaterThan(0);
});
