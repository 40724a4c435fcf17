import { expect, test } from 'vitest';
import { decisionsOf } from '../../src/games/decisions.ts';
import { leaversOf, standingsAfter, UNRATED } from '../../src/server/club/ratings.ts';
import { newMatch, playOn } from '../support/matches.ts';

const people = (count) => Array.from({ length: count }, () => ({ player: 'human' }));
const changes = (match, leavers = []) =>
  standingsAfter(
    match,
    match.seats.map(() => UNRATED),
    leavers,
  ).map(({ rating }) => Math.sign(rating.mu - UNRATED.mu));

test('partners rise together, but a leaver falls even with a winning partner', () => {
  const match = playOn(newMatch('partner', {}, '1', people(4)));
  const [winner, partner] = match.winners();
  const usual = [0, 1, 2, 3].map((seat) => (match.winners().includes(seat) ? 1 : -1));
  expect(changes(match)).toEqual(usual);
  expect(changes(match, [winner])).toEqual(usual.with(winner, -1));
  expect(changes(match, [winner, partner])).toEqual(usual.map((change) => -change));
});

test('a tie moves equal ratings nowhere', () => {
  const tie = Array.from({ length: 200 }, (_, seed) => playOn(newMatch('kargul', {}, `${seed}`, people(2)))).find(
    (match) => match.winners().length === 2,
  );
  expect(standingsAfter(tie, [UNRATED, UNRATED], [])).toMatchObject([
    { against: [null, 0], rating: { mu: UNRATED.mu } },
    { against: [0, null], rating: { mu: UNRATED.mu } },
  ]);
});

test('bots count for nothing: two members change by as much with bots at the table as without', () => {
  const gains = [2, 4].map((players) => {
    const match = playOn(newMatch('draw', { players }, '1', people(2)));
    const standings = standingsAfter(match, Array(players).fill(UNRATED), []);
    expect(standings.slice(2)).toEqual(Array(players - 2).fill(null));
    return standings
      .slice(0, 2)
      .map(({ rating }) => rating.mu)
      .sort();
  });
  expect(gains[1]).toEqual(gains[0]);
});

test('a leaver is one who left more than a quarter of their choices', () => {
  const match = playOn(newMatch('canton', { rounds: 2 }, '1', people(2)));
  const choices = decisionsOf(match, [1]);
  const quarter = Math.floor(choices.length / 4);
  expect([quarter, quarter + 1].map((left) => leaversOf(match, new Set(choices.slice(0, left))))).toEqual([[], [1]]);
});
