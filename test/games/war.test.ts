import { expect, test } from 'vitest';
import { DECK } from '../../src/core/tiles/card.ts';
import { parseTile } from '../../src/core/tiles/parse-tile.ts';
import { war } from '../../src/games/war/index.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { playOn } from '../support/matches.ts';

const army = (stack, winnings = '') => ({
  stack: stack.split(' ').map(parseTile),
  winnings: winnings.split(' ').flatMap((name) => parseTile(name) ?? []),
  lays: [],
});

function afterFlips(armies, flips) {
  let state = { armies, turn: 0, shuffles: 1, showDowns: 0, battlesFought: 0, lastBattle: null };
  for (let flip = 0; flip < flips; flip++) state = war.apply(state, 'flip', (_index, tiles) => tiles);
  return state;
}

test('aces are high and twos are low', () => {
  expect(war.view(afterFlips([army('AS 2S'), army('KH 3H')], 2), null).scores).toEqual([3, 1]);
  expect(war.view(afterFlips([army('AS 2S'), army('KH 3H')], 4), null).scores).toEqual([2, 2]);
});

test('a player with no tile left is skipped, and their last one stands', () => {
  const armies = [army('9S'), army('9H 2H 3H 4H 5H KH')];
  expect(afterFlips(armies, 2).turn).toBe(1);
  expect(war.view(afterFlips(armies, 3), null).scores).toEqual([6, 1]);
});

test('winnings are reshuffled in the middle of a Show Down, under what is left of the stack', () => {
  const { armies, shuffles } = afterFlips([army('9S 2S', '3S 4S AS 5S'), army('9H 2H 3H 4H 5H KH')], 3);
  expect(armies[0].lays[1]).toMatchObject({
    down: [{ name: '2S' }, { name: '3S' }, { name: '4S' }],
    up: { name: 'AS' },
  });
  expect(shuffles).toBe(2);
});

test('a tie with no tiles left is a draw', () => {
  const ofSuits = (suits) => DECK.filter(({ suit }) => suits.includes(suit)).map(({ name }) => name);
  const match = playOn(readRecord({ game: 'war', shuffles: [[...ofSuits('SH'), ...ofSuits('DC')]] }));
  expect([match.winners(), match.view(null).scores]).toEqual([
    [0, 1],
    [26, 26],
  ]);
});
