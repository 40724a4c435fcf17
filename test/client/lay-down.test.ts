import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { layDown } from '../../src/games/texas-42/lay-down.ts';
import { wasMade } from '../../src/games/texas-42/state.ts';
import { botMove, newMatch, playOn, staged } from '../support/matches.ts';

const ALL = 'The rest of the tricks are yours.';
const MAKES = 'Your tiles are sure to make the bid.';
const SETS = 'Your tiles are sure to set the bid.';
const NELLO = 'You cannot be made to take a trick.';

function claimIn(view) {
  const claim = layDown(view)?.claim;
  return claim && english(claim);
}

function claimOf(hand, bid, trumps, options = {}) {
  const match = staged('texas-42', options, [hand], [`bid ${bid}`, 'pass', 'pass', 'pass', trumps]);
  return claimIn(match.view(0));
}

test.each([
  ['four top trumps draw the other three', '6-6 6-5 6-4 6-3 5-5 5-4 4-4', ALL],
  ['three top trumps may leave one out', '6-6 6-5 6-4 5-5 5-4 4-4 3-3', undefined],
  ['the second trump is missing', '6-6 6-4 6-3 6-2 6-1 5-5 4-4', undefined],
  ['an off may lose', '6-6 6-5 6-4 6-3 6-2 5-5 2-1', undefined],
])('for a bid of 42: %s', (_why, hand, claim) => {
  expect(claimOf(hand, 42, 'trump 6')).toBe(claim);
});

test('sure count makes a bid for marks, but where points are scored the last trick still matters', () => {
  const hand = '5-5 6-5 5-4 5-3 5-0 6-6 6-4';
  const moves = ['bid 30', 'pass', 'pass', 'pass', 'trump 5'];
  const withAnOff = '4-4 6-4 5-4 4-3 4-1 5-5 2-1';
  expect(claimIn(staged('texas-42', {}, [hand], moves).view(0))).toBe(ALL);
  expect(claimOf(withAnOff, 31, 'trump 4')).toBe(MAKES);
  expect(claimOf(withAnOff, 32, 'trump 4')).toBeUndefined();
  expect(claimOf(withAnOff, 31, 'trump 4', { scoring: 'points' })).toBeUndefined();
});

/** Plays the claim out in the rules, against random play, and says whether it held. */
function holds(original, claim, seed) {
  const match = original.clone();
  const seat = match.seatToMove();
  const takers = [];
  do {
    const legal = match.legal();
    const isOwn = match.seatToMove() === seat;
    match.play(isOwn ? layDown(match.view(seat)).move : legal[(seed * 7 + match.position * seed) % legal.length]);
    const { table } = match.ending(seat)?.view ?? match.view(seat);
    if (!table.trick) takers.push(table.lastTrick.winner.seat);
  } while (!match.ending(seat));
  const { table } = match.ending(seat).view;
  if (claim === ALL) return takers.every((taker) => taker === seat);
  return wasMade(table, table.contract) === (claim !== SETS);
}

test('every claim holds to the end of the hand', () => {
  const claims = new Set();
  for (let seed = 0; seed < 240; seed++) {
    const options = { rounds: 1, nello: true, scoring: seed % 4 ? 'marks' : 'points' };
    const match = newMatch('texas-42', options, `lay ${seed}`);
    const isNello = seed % 3 === 0;
    for (const call of [isNello ? 'bid 42' : 'bid 30', 'pass', 'pass', 'pass']) match.playText(call);
    if (isNello) match.playText('nello');
    else match.play(botMove(match, 'easy'));
    for (; !match.over; playOn(match, 1, isNello ? 'easy' : 'random')) {
      const claim = claimIn(match.view(match.seatToMove()));
      if (!claim) continue;
      claims.add(claim);
      for (const way of [1, 2, 3]) expect(holds(match, claim, way), `${seed}: ${claim}`).toBe(true);
    }
  }
  expect([...claims].sort()).toEqual([ALL, MAKES, SETS, NELLO].sort());
});
