import { expect, test } from 'vitest';
import { adviceOn } from '../../src/coach/advice/advice.ts';
import { m } from '../../src/coach/advice/messages.en.ts';
import { english } from '../../src/core/language/message.ts';
import { Names } from '../../src/core/match/names.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { presenterFor } from '../../src/games/presenters.ts';
import { howOften } from '../../src/games/shared/grammar.en.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { analyse } from '../../src/search/analysis/analyse.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';

const adviceAt = (match, position = match.position, effort = 1) =>
  adviceOn(match, position, analyse(match.turn(position), tacticsOf(match.game), effort));

const COST = 'costs';
const AS_A_SCORE = / -\d|scores|costs (?!about)/;
const SAME_FIGURE_TWICE = / (\d+ times? in 10|[\d.]+)[a-z ]*; after [^,]+, \1\./;

test('the words that reasons are checked not to hold are still those that they would use', () => {
  const figures = { better: '6-6', other: '5-4', after: 0.5, otherwise: 0.5, who: { name: 'Ann', isYou: false } };
  expect(english(m.costs({ ...figures, points: 2, unit: 'point' }))).toContain(COST);
  for (const say of [m.scoresNow, m.restOfTurn, m.nextTurn]) expect(english(say(figures))).toMatch(AS_A_SCORE);
  for (const say of [m.canPlay, m.restOfTurn]) expect(`${english(say(figures))}.`).toMatch(SAME_FIGURE_TWICE);
});

const named = (match, ...names) => Object.assign(match, { seats: names.map((name) => ({ name, player: 'human' })) });

test('a reason says who knocked on what, by name, and what the other move would allow', () => {
  const deal = '6-6 6-5 6-1 5-1 5-5 1-1 5-3 4-4 4-3 4-2 4-0 3-3 3-2 2-2';
  const match = named(
    staged('block', { players: 2 }, [deal], ['6-6', 'knock', '6-5 left', 'knock', '6-1 right', 'knock']),
    'You',
    'Ben',
  );
  const advice = adviceAt(match);
  const opening = advice.rankOf(match.read('5-3 left').move);
  expect(advice.compare(opening)).toMatch(
    /^Play to the knock: Ben could not play on 5s and 1s, and \d-\d.* leaves nothing else; 5-3 leaves 3s to play on\. 5-3 costs about \d+ points\.$/,
  );
  expect(advice.themeOf(opening).id).toBe('play-to-the-knock');
});

test('a meld that is refused for a discard is named as the cost', () => {
  const match = staged(
    'canton',
    {},
    ['6-6 0-0', '1-0 5-4 . . . . . 6-4 6-5'],
    ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right'],
  );
  const advice = adviceAt(match);
  expect(advice.compare(advice.rankOf(match.read('discard 6-5 left').move), 999)).toMatch(
    /melding 6-5 takes 6-4 and 5-4 for 30, and keeps the turn; discarding 6-5 on the left passes that up/i,
  );
});

test('in Kargul a tile is told as a charge to whoever pays, and never as a negative score', () => {
  const match = playOn(newMatch('kargul', { rounds: 2 }, 'reasons'));
  const reasons = decisionsOf(match, [0]).flatMap((position) => {
    const advice = adviceAt(match, position, 0.2);
    return advice.analysis.flatMap(({ clearlyWorse }, rank) => (clearlyWorse ? advice.compare(rank, 999) : []));
  });
  expect(reasons.join(' ')).toMatch(/with \d-\d \(\d on top\), you pay \d and Bot pays \d; with /);
  expect(reasons.join(' ')).not.toMatch(AS_A_SCORE);
});

test('a meld that wins the match says so', () => {
  const match = staged('canton', { target: 12 }, ['6-6 0-0', '3-1 . . . . . . 6-2'], ['discard 3-1 left']);
  const advice = adviceAt(match);
  expect(advice.compare(advice.analysis.findLastIndex(({ clearlyWorse }) => clearlyWorse))).toContain(
    'reaches the target and wins the match at once',
  );
});

test('a chance is told in tenths, and never as a certainty', () => {
  expect([0, 0.06, 0.5, 0.94, 1].map(howOften)).toEqual([
    'less than 1 time in 10',
    '1 time in 10',
    '5 times in 10',
    '9 times in 10',
    'nearly every time',
  ]);
});

test.each(GAMES.filter(({ pureLuck }) => !pureLuck).map(({ id }) => id))(
  'in %s a reason begins with its theme, and a close call has none',
  (id) => {
    const match = playOn(newMatch(id, { rounds: 1 }, 'reasons'));
    const decisions = decisionsOf(match, [0, 1]);
    const swing = tacticsOf(match.game).swing(match.options);
    for (const position of decisions.slice(-6)) {
      const advice = adviceAt(match, position, 0.2);
      for (const [rank, { clearlyWorse }] of advice.analysis.entries()) {
        const reason = advice.reasonFor(rank);
        expect(reason).not.toMatch(/undefined|null|NaN|seat \d/i);
        const isLevel = /too close to call|equally good/.test(reason);
        const isUnsure = reason.includes('luck may explain the gap');
        const [top, { winChance, points }] = [advice.analysis[0], advice.analysis[rank]];
        const isNear = top.winChance - winChance < 0.08 && top.points - points < 0.08 * swing;
        const isSolved = advice.analysis.some(({ line }) => line);
        if (rank > 0)
          expect([isLevel || isUnsure, isLevel]).toEqual([!clearlyWorse, !clearlyWorse && (isNear || isSolved)]);
        if (isLevel || isUnsure) expect([advice.themeOf(rank), reason.includes(COST)]).toEqual([null, false]);
        else if (advice.themeOf(rank)) expect(reason.split(': ')[0]).toBe(english(advice.themeOf(rank).name));
        expect(reason).not.toMatch(SAME_FIGURE_TWICE);
      }
    }
  },
);

/** Advice from figures that are given, as `[move, points, clearlyWorse, winChance]`, best first. */
function adviceWith(match, ...figures) {
  const [{ forecast }] = analyse(match.turn(), tacticsOf(match.game), 0.01);
  const prospect = ([text, points, clearlyWorse = false, winChance = 0.5]) => {
    const { move } = match.read(text);
    return { move, points, clearlyWorse, winChance, proved: false, forecast };
  };
  return adviceOn(named(match, 'Ann', 'Ben', 'Cy', 'Di'), match.position, figures.map(prospect));
}

const fortyTwo = (moves = []) => staged('texas-42', {}, ['4-4 6-4 4-3 4-0 6-6 5-2 2-1'], moves);

test('a bid is told by its trumps and offs, and set against a pass, not against 41', () => {
  const advice = adviceWith(fortyTwo(), ['bid 30', 0.5], ['bid 31', 0.5], ['bid 41', 0.2, true], ['pass', 0.1, true]);
  expect(advice.reasonFor(0)).toBe(
    'Bid what you hold: with fours as trumps (4-4, 6-4, 4-3, 4-0), the offs and the count that each risks are 5-2 (15) and 2-1 (5). That is worth 30, which can afford to lose 12 points. Passing costs about 0.4 marks.',
  );
});

test('a bid above the lowest says why the lowest would not do', () => {
  const advice = adviceWith(
    fortyTwo(),
    ['bid 31', 0.5],
    ['bid 35', 0.3, true],
    ['bid 30', 0.3, true],
    ['pass', 0, true],
  );
  expect(advice.reasonFor(0)).toContain('Bid 31, not 30, as Ben has yet to call');
});

test('of bids that are too close to call, the lowest is advised', () => {
  const match = staged(
    'texas-42',
    {},
    ['. . . . . . . . . . . . . . . . . . . . . 6-6 6-5 6-4 6-3 6-2 5-5 4-4'],
    ['pass', 'pass', 'pass'],
  );
  for (const each of [match, fortyTwo(), fortyTwo(['bid 30']), fortyTwo(['pass', 'pass', 'pass'])]) {
    const { analysis } = adviceAt(each, each.position, 0.2);
    const level = analysis.filter(({ move, clearlyWorse }) => move.kind === 'bid' && !clearlyWorse);
    if (analysis[0].move.kind === 'bid')
      expect(analysis[0].move.bid).toBe(Math.min(...level.map(({ move }) => move.bid)));
  }
});

/** A round of this swings by 12 points, so a close call is one of under 0.96. */
const threeWays = () =>
  staged('block', { players: 2, first: 1 }, ['6-5 6-6 5-4 6-1 2-0 3-0 1-0 5-5'], ['6-5', '5-5 right']);

test('moves that are too close to call get no theme and no cost', () => {
  const advice = adviceWith(threeWays(), ['6-6 left', 3], ['5-4 right', 2.5], ['6-1 left', 2.1]);
  expect([advice.reasonFor(0), advice.reasonFor(2), advice.themeOf(0)]).toEqual([
    '6-6, 5-4 and 6-1 are too close to call.',
    '6-6 and 6-1 are too close to call.',
    null,
  ]);
});

test.each([
  ['points', ['6-1 left', 2]],
  ['chances', ['6-1 left', 3, false, 0.41]],
])('a move that is far behind in its %s, but within the margin, is no close call', (_figure, behind) => {
  const advice = adviceWith(threeWays(), ['6-6 left', 3], ['5-4 right', 2.5], behind);
  expect([advice.reasonFor(0), advice.reasonFor(2), advice.themeOf(2)]).toEqual([
    '6-6 and 5-4 are too close to call.',
    '6-6 looks better than 6-1, but luck may explain the gap.',
    null,
  ]);
  expect(adviceWith(threeWays(), ['6-6 left', 3], behind).reasonFor(0)).toBe(advice.reasonFor(2));
});

test('a move is said to do about as well as the best only if it beats the one that is faulted', () => {
  const reasonWith = (points) =>
    adviceWith(threeWays(), ['6-6 left', 3], ['5-4 right', points], ['6-1 left', 2.4, true]).reasonFor(0);
  const aside = '5-4 would do about as well as 6-6';
  expect(reasonWith(2.6)).toContain(aside);
  expect(reasonWith(2.2)).not.toContain(aside);
});

test('stopping is weighed only against a double that cannot be covered, and the draw is foretold', () => {
  const train = (hand) => staged('mexican-train', { hand: 4 }, [hand], ['12-8']);
  expect(adviceWith(train('12-8 8-5 1-0 2-0'), ['8-5', 9], ['stop', 0, true]).reasonFor(0)).not.toMatch(/stop/i);
  expect(adviceWith(train('12-8 8-8 1-0 2-0'), ['8-8', 9], ['stop', 0, true]).reasonFor(0)).toMatch(
    /^8-8 gets rid of .* no 8 in Ann's hand to cover it, it means a draw, and a mark unless that tile fits\. Stopping costs/,
  );
});

test('a brief account names the train that a tile went on', () => {
  const match = staged(
    'mexican-train',
    { players: 2, hand: 2, firstTurn: 'one' },
    ['1-0 2-0 12-4 3-0 5-0'],
    ['draw', 'knock', '12-4 train 1'],
  );
  const [{ seat, move }, names] = [
    match.steps[2],
    new Names([{ name: 'You', you: true }, { name: 'Ben' }], { t: english }),
  ];
  const event = { seat, move, before: match.view(0, 2), after: match.view(0) };
  expect(presenterFor(match.game).narrate([event], names, true)).toContain('12-4 on your train');
});

test('a round that ends because the target is reached is no block', () => {
  const match = playOn(newMatch('all-fives', { target: 10, first: 1 }, 'near'), 1);
  for (const { forecast } of adviceAt(match, 0, 0.2).analysis)
    expect(forecast.blocksWon + forecast.blocksLost).toBeLessThan(0.1);
});
