import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/catalogue.ts';
import { strategyOf, tacticsOf } from '../../src/games/strategies.ts';
import { analyse } from '../../src/search/analysis/analyse.ts';
import { calibrated } from '../../src/search/analysis/calibration.ts';
import { newMatch, playOn, staged, withHiddenTilesSwapped } from '../support/matches.ts';

const GAMES_OF_SKILL = GAMES.filter(({ pureLuck }) => !pureLuck).map(({ id }) => id);

const figures = (match, effort) =>
  analyse(match.turn(), tacticsOf(match.game), effort).map(({ move, winChance, points }) => [
    match.game.writeMove(move),
    winChance,
    points,
  ]);

/** Every tile of a double-3 set is dealt, so each seat knows the other's hand. */
const open = (deal, moves) => staged('block', { players: 2, set: 3, hand: 5, first: 1 }, [deal], moves);

test('where every tile is known, the chances and the points are exact', () => {
  // 0-0 blocks the round, with 3-2 against 2-2 and 3-3.
  const match = open('1-1 3-1 2-0 3-2 0-0 2-1 3-0 1-0 2-2 3-3', [
    '1-1',
    '1-0 left',
    '2-0 left',
    '2-1 left',
    '3-1 left',
    '3-0 left',
  ]);
  expect(match.view(0).table.chain).toMatchObject({ left: 0, right: 1 });
  expect(figures(match)).toEqual([['play 0-0 left', 1, 5]]);
});

test('a tie counts half', () => {
  // 1-0 pegs 1 for chipping out, which levels the 1 that 4-3 pegged.
  const match = staged('fives-and-threes', { hand: 2, first: 1 }, ['4-0 1-0 4-3 6-6'], ['4-0', '4-3 left']);
  expect(match.view(null).scores).toEqual([0, 1]);
  expect(figures(match, 0.1)).toEqual([['play 1-0 right', 0.5, 0]]);
});

test('only this round counts, and where points are penalties, fewer is a lead', () => {
  const match = newMatch('kargul', { rounds: 2 }, 'second');
  while (!match.over) playOn(match, 1, 'medium');
  const { scores } = match.view(null);
  const before = match.view(null, match.roundStart()).scores;
  const { seat } = match.steps.at(-1);
  match.rewind(match.position - 1);
  const lead = scores[1 - seat] - before[1 - seat] - (scores[seat] - before[seat]);
  expect(before).not.toEqual([0, 0]);
  expect(Math.abs(figures(match, 0.2)[0][2] - lead)).toBeLessThan(3);
});

test.each(GAMES_OF_SKILL)('in %s an analysis owes nothing to the hidden tiles or the seed', (id) => {
  const match = playOn(newMatch(id, {}, 'fair'), 5);
  const twins = [98, 200, 305, 410, 517].flatMap(
    (pick) => withHiddenTilesSwapped(match, match.seatToMove(), pick) ?? [],
  );
  twins[0].seedHash = 7;
  expect(figures(twins[0], 0.05)).toEqual(figures(match, 0.05));
});

test('a correction keeps certainties, and draws other chances towards an even share', () => {
  const line = { slope: 0.5, shift: 0 };
  expect([0, 1].map((chance) => calibrated(chance, line, 2, 1))).toEqual([0, 1]);
  expect(calibrated(0.9, line, 2, 1)).toBeCloseTo(0.75);
  expect(calibrated(0.25, line, 4, 1)).toBeCloseTo(0.25);
  expect(calibrated(0.9, line, 2, 0)).toBe(0.9);
});

test.each(GAMES_OF_SKILL)('a puzzle of %s has one clearly best move, and a rating', (id) => {
  const { adviser } = strategyOf(newMatch(id).game);
  const { match, analysis, rating } = adviser.findPuzzle((attempt) => newMatch(id, {}, `puzzle ${attempt}`), {
    rating: 1200,
  });
  const [best, ...others] = analysis;
  expect(others.length).toBeGreaterThan(0);
  for (const other of others) expect([other.clearlyWorse, other.points < best.points]).toEqual([true, true]);
  expect(match.read(match.game.writeMove(best.move))).toHaveProperty('move');

  expect(rating).toBe(adviser.ratePuzzle(match.turn(), best.move));
});

test('a puzzle whose answer the bots miss is rated above one whose answer they find', () => {
  const match = staged('block', { players: 2, first: 1 }, ['6-6 6-5 6-4 6-3 1-0']);
  const rating = (text) => strategyOf(match.game).adviser.ratePuzzle(match.turn(), match.read(text).move);
  expect(rating('1-0') - rating('6-6')).toBe(650);
});
