import { expect, test } from 'vitest';
import { parseDomino } from '../../src/core/tiles/domino.ts';
import { namesOf } from '../../src/core/tiles/tile.ts';
import { HandOrder } from '../../src/games/mexican-train/hand-order.ts';
import { mexicanTrain } from '../../src/games/mexican-train/index.ts';
import { bestTrain } from '../../src/games/mexican-train/plan.ts';
import { legalText, newMatch, playOn, refusalOf, staged } from '../support/matches.ts';

const train = (deal, moves, options = {}) =>
  staged('mexican-train', { players: 2, set: 9, hand: 4, ...options }, [deal], moves);
const marks = (match) => match.game.publish(match.view(null)).trains.map(({ marked }) => marked);

test('the defaults', () => {
  expect(mexicanTrain.settle({})).toStrictEqual({ players: 4, rounds: 13, set: 12, hand: 15, firstTurn: 'chain' });
  const hands = (set) => [2, 4, 5, 6, 7, 8].map((players) => mexicanTrain.settle({ players, set }).hand);
  expect([hands(12), hands(9)]).toEqual([
    [15, 15, 12, 12, 11, 11],
    [10, 10, 8, 8, 6, 6],
  ]);
});

test('each round has the next engine and the next starter, and the lowest total wins', () => {
  const match = playOn(newMatch('mexican-train', { players: 3, set: 9 }));
  const starts = match.steps.flatMap(({ seat }, at) =>
    match.roundStart(at) === at ? `${match.view(null, at).table.engine.high}:${seat + 1}` : [],
  );
  expect(starts.join(' ')).toBe('9:1 8:2 7:3 6:1 5:2 4:3 3:1 2:2 1:3 0:1');
  const { scores } = match.view(null);
  expect(match.winners()).toEqual([scores.indexOf(Math.min(...scores))]);
  expect(match.game.winners({ current: { table: { options: match.options, scores: [100, 95, 1000] } } })).toEqual([1]);
});

test("a mark is removed by its owner's tile, and by nobody else's", () => {
  const match = train('9-1 9-2 8-8 7-7 2-0 3-3 4-4 5-5 6-6', ['9-1', 'draw', 'knock', '9-2 train 2']);
  expect(marks(match)).toEqual([false, true, false]);
  match.playText('2-0');
  expect(marks(match)).toEqual([false, false, false]);
});

test('a first turn is on your own train, may stop, but not on an open double', () => {
  const deal = '9-1 1-1 2-1 3-2';
  expect(refusalOf(train(deal, []), '9-1 mexican').code).toBe('first-turn');
  expect(refusalOf(train(deal, []), 'stop').code).toBe('no-stop');
  expect(legalText(train(deal, ['9-1']))).toContain('stop');
  expect(legalText(train(deal, ['9-1', '1-1']))).toEqual(['play 2-1 train 1']);
  expect(train(deal, ['9-1', '1-1', '2-1', '3-2'], { rounds: 1 }).over).toBe(true);
});

test('a turn that begins with a double open is ordinary, and the first turn comes later', () => {
  const match = train('9-1 1-1 0-0 7-7 4-1 9-5 6-5 6-2 8-8 3-3', ['9-1', '1-1', 'draw', 'knock']);
  expect(refusalOf(match, '9-5 train 2').code).toBe('open-double');
  for (const move of ['4-1', 'draw', 'knock', '9-5 train 2']) match.playText(move);
  expect(legalText(match)).toEqual(['play 6-5 train 2', 'stop']);
});

test('a double that nothing can cover is not open, so nobody is stuck on it', () => {
  const zeros = '9-0 1-0 2-1 2-0 3-0 4-3 4-0 5-0 6-5 6-0 7-0 8-7 8-0 0-0';
  const match = train(`${zeros} 9-8 9-7`, zeros.split(' '), { hand: 15 });
  expect([match.seatToMove(), match.view(null).table.openDouble, legalText(match)]).toEqual([
    1,
    null,
    expect.arrayContaining(['play 9-7 train 2']),
  ]);
});

test('a private train is refused, with the rule', () => {
  expect(refusalOf(train('9-1', [], { firstTurn: 'one' }), '9-1 train 2').message).toBe(
    'train 2 is not marked, so only its owner may play on it',
  );
});

test('the plan is the best train, doubles included, and medium lays it', () => {
  const deal = '9-8 9-1 2-1 2-2 3-2 8-7 4-0';
  const plan = (perTile) => namesOf(bestTrain(deal.split(' ').map(parseDomino), 9, perTile, 1000)).join(' ');
  expect([plan(0), plan(100)]).toEqual(['9-8 8-7', '9-1 2-1 2-2 3-2']);
  expect(
    playOn(train(deal, [], { hand: 7 }), 4, 'medium')
      .steps.map(({ move }) => move.tile.name)
      .join(' '),
  ).toBe(plan(100));
});

test('a hand can be sorted, reordered, or laid out as its longest train', () => {
  const match = train('2-1 9-1 8-7 9-0', []);
  const order = new HandOrder();
  const hand = () =>
    order
      .tilesOf(match.view(0))
      .map(({ tile, left }) => `${left}${tile.pips - left}`)
      .join(' ');
  expect(hand()).toBe('91 90 87 21');
  order.sort();
  expect(hand()).toBe('87 91 90 21');
  order.layOutTrain(match.view(0));
  expect(hand()).toBe('91 12 90 87');
  order.move(match.view(0), 3, -1);
  match.playText('9-1');
  expect(hand()).toBe('12 87 90');
});

test('with free first turns, doubles that were left are opened oldest first, once everyone has had theirs', () => {
  const deal = ['9-1 1-1 7-7 9-2 2-2 8-8 9-3 2-0 1-0 6-6 5-5 4-4 3-3'];
  const first = ['9-1', '1-1', 'draw', 'knock', '9-2', '2-2', 'draw', 'knock'];
  const match = staged('mexican-train', { players: 3, set: 9, hand: 3, firstTurn: 'free' }, deal, first);
  expect(legalText(match)).toEqual(['play 9-3 train 3']);
  for (const text of ['9-3', 'draw', 'knock', 'draw', 'knock']) match.playText(text);
  expect(legalText(match)).toEqual(['play 1-0 train 1']);
  match.playText('1-0');
  expect(match.view(null).table.openDouble).toBe(1);
});
