import { expect, test } from 'vitest';
import { analyse } from '../../src/bots/analysis/analyse.ts';
import { GAMES, tacticsOf } from '../../src/catalogue.ts';
import { decisionsOf } from '../../src/decisions.ts';
import { adviceOn } from '../../src/ui/analysis/advice.ts';
import { howOften } from '../../src/ui/games/shared/contrast.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';

const adviceAt = (match, position = match.position, effort = 1) =>
  adviceOn(match, position, analyse(match.turn(position), tacticsOf(match.game), effort));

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
    /^Play to the knock: Ben knocked on 5s and 1s, and \d-\d.* leaves [51]s.*; 5-3 leaves 3s and 1s\. 5-3 costs about \d+ points\.$/,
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
    /melding 6-5 scores 30 and keeps the turn; discarding 6-5 left passes that up/i,
  );
});

test('in Kargul a tile is told as a charge to whoever pays, and never as a negative score', () => {
  const match = playOn(newMatch('kargul', { rounds: 2 }, 'reasons'));
  const reasons = decisionsOf(match, [0]).flatMap((position) => {
    const advice = adviceAt(match, position, 0.2);
    return advice.analysis.flatMap(({ clearlyWorse }, rank) => (clearlyWorse ? advice.compare(rank, 999) : []));
  });
  expect(reasons.join(' ')).toMatch(/\d-\d \(\d on top\) costs Bot \d.* costs you \d/);
  expect(reasons.join(' ')).not.toMatch(/ -\d|averages/);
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
  'in %s every reason names both moves, differs between them, and is honest about a close call',
  (id) => {
    const match = playOn(newMatch(id, { rounds: 1 }, 'reasons'));
    const decisions = decisionsOf(match, [0, 1]);
    for (const position of decisions.slice(-6)) {
      const advice = adviceAt(match, position, 0.2);
      const tile = (rank) => advice.nameOf(rank).split(' ').slice(-1)[0].replace('stop', 'stopping');
      for (const [rank, { clearlyWorse }] of advice.analysis.entries()) {
        const reason = advice.reasonFor(rank);
        expect(reason).not.toMatch(/undefined|NaN|seat \d/i);
        if (rank === 0) {
          expect(reason).toMatch(/^[^:.]+: |^No named idea fits\. |wins the match/);
          continue;
        }
        expect(/too close to call|^As good as/.test(reason)).toBe(!clearlyWorse);
        if (!clearlyWorse) continue;
        for (const each of [0, rank]) expect(reason.toLowerCase()).toContain(tile(each).toLowerCase());
        expect(reason).not.toMatch(/ (\d+ times? in 10|[\d.]+)[a-z ]*; after [^,]+, \1\./);
      }
    }
  },
);

test('a round that ends because the target is reached is no block', () => {
  const match = playOn(newMatch('all-fives', { target: 10, first: 1 }, 'near'), 1);
  for (const { forecast } of adviceAt(match, 0, 0.2).analysis)
    expect(forecast.blocksWon + forecast.blocksLost).toBeLessThan(0.1);
});
