import { expect, test } from 'vitest';
import { Narrator } from '../../src/client/words/narrator.ts';
import { english } from '../../src/core/language/message.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { partner } from '../../src/games/partner/index.ts';
import { m } from '../../src/games/partner/words.en.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { botMove, staged } from '../support/matches.ts';
import { ANY, wordingOf } from '../support/wording.ts';

const scoresOf = (match) => match.view(null).scores.slice(0, 2);

function told(match) {
  const narrator = new Narrator(perspectiveOf(match, null), { t: english });
  return [
    ...narrator.between(match.position - 1, match.position).map(({ full }) => full),
    ...narrator.ending(match.position),
  ].join(' ');
}

test.each([
  ['latin', 6, 7, 'rotate', 'opponents', 'side', 0, 0, 'pips', 100],
  ['puerto-rican', 6, 7, 'winner', 'all', 'side', 0, 0, 'pips', 200],
  ['quinientos', 6, 7, 'winner', 'all', 'side', 100, 0, 'pips', 500],
  ['dominican', 6, 7, 'winner', 'all', 'blocker', 25, 25, 'pips', 200],
  ['cuban', 9, 10, 'winner', 'opponents', 'hand', 0, 0, 'pips', 100],
  ['spanish', 6, 7, 'rotate', 'all', 'side', 0, 0, 'pips', 300],
  ['jamaican', 6, 7, 'winner', 'opponents', 'hand', 0, 0, 'six-love', 6],
])('the %s style', (style, set, hand, opening, count, blocked, capicua, passBonus, scoring, target) => {
  expect(partner.settle({ style })).toStrictEqual({
    players: 4,
    style,
    openingPass: 0,
    chuchazo: style === 'quinientos' ? 100 : 0,
    prizes: style === 'quinientos',
    set,
    hand,
    opening,
    count,
    blocked,
    capicua,
    passBonus,
    scoring,
    target,
  });
});

test('the target follows the scoring', () => {
  expect(
    [
      { style: 'jamaican', scoring: 'pips' },
      { style: 'dominican', scoring: 'games' },
    ].map((given) => partner.settle(given).target),
  ).toEqual([100, 6]);
});

// Seat 1 blocks with 6-6, leaving hands of 5, 5, 16 and 6 pips; or of 5, 4, 4 and 6.
test.each([
  ['side', '6-6 4-1 3-2 0-0 4-4 5-3 2-0 3-1', [0, 21], 1],
  ['blocker', '6-6 4-1 3-2 0-0 4-4 5-3 2-0 3-1', [11, 0], 0],
  ['hand', '6-6 4-1 2-2 0-0 1-0 2-1 2-0 3-1', [0, 0], 3],
  ['hand', '6-6 4-1 3-2 1-1 1-0 2-1 2-0 3-1', [13, 0], 2],
])('a block under --blocked %s, of %s', (blocked, deal, scores, opener) => {
  const match = staged('partner', { hand: 2, blocked, opening: 'winner' }, [deal, '. . . . . . 6-6'], ['6-6']);
  expect([scoresOf(match), match.seatToMove()]).toEqual([scores, opener]);
  expect(told(match)).toContain('The round is blocked!');
});

test('capicúa needs two different ends, and is announced with its sum', () => {
  const out = (deal, moves) => staged('partner', { style: 'dominican', hand: 2 }, [deal], moves);
  expect(told(out('6-6 5-3 6-5 1-0 6-3 2-0 4-0 2-1', ['6-6', '6-5 left', '6-3', 'knock', '5-3 right']))).toMatch(
    /0 \+ 1 \+ 2 \+ 7 = 10.*Capicúa!.*10 \+ 25 = 35/,
  );
  expect(scoresOf(out('6-6 6-2 1-1 1-0 0-0 2-0 4-0 2-1', ['6-6', 'knock', 'knock', 'knock', '6-2 left']))).toEqual([
    25 + 12,
    0,
  ]);
});

test('a pass bonus is announced, and is not given where it would reach the target or a round is one point', () => {
  const knocked = (options) =>
    staged(
      'partner',
      { hand: 2, passBonus: 25, ...options },
      ['6-6 6-2 1-1 1-0 0-0 2-0 4-0 2-1'],
      ['6-6', 'knock', 'knock', 'knock'],
    );
  expect([{}, { target: 25 }, { scoring: 'games' }].map((options) => scoresOf(knocked(options)))).toEqual([
    [25, 0],
    [0, 0],
    [0, 0],
  ]);
  expect(told(knocked({}))).toContain('Pass bonus! Bot 1 and Bot 3 score 25.');
});

test('six wins in a row are six-love, and one loss wipes them out', () => {
  const rounds = (deals) =>
    staged(
      'partner',
      { style: 'jamaican', hand: 1, opening: 'double' },
      deals,
      deals.map(() => '6-6'),
    );
  const won = rounds(new Array(6).fill('6-6'));
  expect([won.winners(), told(won)]).toEqual([[0, 2], expect.stringContaining('Six-love!')]);
  const wiped = rounds([...new Array(5).fill('6-6'), '0-0 6-6']);
  expect([scoresOf(wiped), told(wiped)]).toEqual([[0, 0], expect.stringContaining('both pairs go back to nought')]);
});

test('six-love that the openers would wipe out for ever is refused', () => {
  expect(() => partner.settle({ scoring: 'six-love', hand: 1 })).toThrow('may never end');
  expect(partner.settle({ scoring: 'six-love', hand: 1, rounds: 9 }).rounds).toBe(9);
});

test.each([
  ['6-6', {}, 25],
  ['6-5', {}, 50],
  ['6-5', { target: 50 }, 0],
  ['6-6', { scoring: 'games' }, 0],
])('an opening pass on %s with %j pays %i, and only once', (opener, options, points) => {
  const deal = [`${opener} 1-1 2-2 1-0 2-0 3-0 6-4 6-3 4-4`];
  const match = staged('partner', { hand: 3, first: 1, openingPass: 25, ...options }, deal, [opener, 'knock']);
  expect(match.view(null).scores).toEqual([0, 0, 0, 0]);
  match.playText('6-4 left');
  expect(match.view(null).scores).toEqual([points, 0, points, 0]);
});

const chuchazo = (options) =>
  staged(
    'partner',
    { style: 'quinientos', hand: 2, ...options },
    ['6-6 0-0 6-5 1-1 6-0 2-1 4-3 4-2'],
    ['6-6', '6-5 left', '6-0', 'knock', '0-0'],
  );

test.each([
  [{}, 218],
  [{ prizes: false }, 118],
  [{ chuchazo: 0 }, 118],
  [{ style: 'latin', chuchazo: 30 }, 45],
  [{ target: 50 }, 218],
  [{ scoring: 'games' }, 1],
])('going out with 0-0 under %j scores %i', (options, points) => {
  expect(scoresOf(chuchazo(options))).toEqual([points, 0]);
});

test('a chuchazo and a prize are announced with their sums', () => {
  const words = told(chuchazo({}));
  expect(words).toMatch(/= 18\..*Chuchazo!.*18 \+ 100 = 118.*prize for round 1: 118 \+ 100 = 218/);
  expect(words).not.toContain(english(m.capicua));
  expect(words).not.toMatch(wordingOf(m.capicuaAdds({ sum: ANY })));
});

test("the prizes fall round by round, and a tied round's is lost", () => {
  const won = '6-6 1-0 2-0 3-0';
  const gains = [1, 2, 3, 4, 5].map((rounds) => {
    const deals = new Array(rounds).fill(won);
    const options = { style: 'quinientos', hand: 1, opening: 'double' };
    return scoresOf(staged('partner', options, deals, new Array(rounds).fill('6-6')))[0] - 6 * rounds;
  });
  expect(gains).toEqual([100, 175, 225, 250, 250]);

  const blocked = (...deals) =>
    staged('partner', { style: 'quinientos', hand: 2, opening: 'double' }, deals, new Array(deals.length).fill('6-6'));
  // Each pair is left with 9 pips; and then with 21 and 11.
  const [tied, lost] = ['6-6 4-1 3-2 0-0 1-0 3-0 2-0 1-1', '6-6 4-1 3-2 0-0 4-4 5-3 2-0 3-1'];
  expect(told(blocked(tied))).toContain('the prize of 100 is lost');
  expect(scoresOf(blocked(tied, lost))).toEqual([0, 32 + 75]);
});

/** Seat 1 is to move with 0-0 and 3-0, and 0 and 3 are open. Nobody else can play. */
const nearChuchazo = (options) =>
  staged(
    'partner',
    { hand: 3, first: 1, ...options },
    ['6-0 0-0 3-0 6-5 1-1 2-2 5-4 2-1 4-1 4-3 4-4 5-5'],
    ['6-0', '6-5', '5-4', '4-3'],
  );

test('bots keep 0-0 for last only where that pays, and the coach counts the bonus', () => {
  const tileOf = (options) => botMove(nearChuchazo(options), 'medium').tile.name;
  expect([{}, { chuchazo: 200 }].map(tileOf)).toEqual(['0-0', '3-0']);
  const [best] = strategyOf(partner).adviser.analyse(nearChuchazo({ style: 'quinientos' }).turn());
  expect(best.move.tile.name).toBe('3-0');
  expect(best.points).toBeGreaterThan(180);
});
