import { expect, test } from 'vitest';
import { newMatch, playOn } from '../support/matches.ts';

function meanOver(games, id, options, measure, play = playOn) {
  let total = 0;
  for (let seed = 0; seed < games; seed++) total += measure(play(newMatch(id, options, `figures-${seed}`)));
  return total / games;
}

/** War offers no choices, and asking a bot for each of a million moves takes longer than making them. */
function playForced(match) {
  while (!match.over) match.play(match.legal()[0]);
  return match;
}

const count = (match, kinds) => match.steps.filter(({ move }) => kinds.includes(move.kind)).length;

// Each margin is about four standard errors.
test('a round of Block lays 18.7 tiles', () => {
  expect(Math.abs(meanOver(10_000, 'block', { rounds: 1 }, (match) => count(match, ['play'])) - 18.7)).toBeLessThan(
    0.12,
  );
});

test('War lasts 277 battles', () => {
  const battles = meanOver(2000, 'war', {}, (match) => match.view(null).battlesFought, playForced);
  expect(Math.abs(battles - 277)).toBeLessThan(20);
});

test('Match turns 46.08 tiles, and the starter wins half', () => {
  let starterWins = 0;
  const turned = meanOver(4000, 'match', {}, (match) => {
    starterWins += Number(match.winners()[0] === match.view(null).toss.winner);
    return count(match, ['push']);
  });
  expect(Math.abs(turned - 46.08)).toBeLessThan(0.09);
  expect(Math.abs(starterWins / 4000 - 0.5)).toBeLessThan(0.032);
});
