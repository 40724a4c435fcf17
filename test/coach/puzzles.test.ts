import { expect, test } from 'vitest';
import { nothingPicked, steer } from '../../src/client/play/choice.ts';
import { aimAfter, firstAim, lessonSeed, TO_LEARN } from '../../src/coach/puzzles/lesson.ts';
import { huntPuzzle } from '../../src/coach/searcher/tasks.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { kargulTactics } from '../../src/games/kargul/tactics.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { lessonsOf } from '../../src/games/themes.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { RATINGS } from '../../src/search/analysis/difficulty.ts';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { botMove, newMatch, playOn, SETUPS } from '../support/matches.ts';

function hunted(id, seed, wish, given = {}) {
  const found = huntPuzzle({ game: id, options: gameNamed(id).settle(given), seed, ...wish });
  const match = readRecord(found.record);
  const effect = (move) => strategyOf(match.game).adviser.effect(match.turn().view, move);
  const isWrong = (move) => found.analysis.find((each) => effect(each.move) === effect(move)).clearlyWorse;
  return { ...found, match, isWrong };
}

test.each(['canton', 'texas-42'])("medium gets a newcomer's first puzzle of %s wrong", (id) => {
  const { match, isWrong } = hunted(id, 'first', { rating: RATINGS.usual });
  expect(isWrong(botMove(match, 'medium'))).toBe(true);
});

test('a dozen bids are rated as one choice', () => {
  const match = newMatch('texas-42');
  const { adviser } = strategyOf(match.game);
  const ratings = match.legal().map((move) => adviser.ratePuzzle(match.turn(), move));
  expect(Math.min(...ratings)).toBeLessThan(1300);
});

test("the positions of Canton's first lesson rise, and in each only one tile of three or more is right", () => {
  const [theme] = lessonsOf(gameNamed('canton'));
  const positions = [];
  for (let number = 1; number <= TO_LEARN; number++) {
    const aim = number === 1 ? firstAim() : aimAfter(positions.at(-1));
    positions.push(hunted('canton', lessonSeed(theme, number), { ...aim, theme: theme.id }, theme.practice));
  }
  for (const { match } of positions) expect(match.turn().view.hand.length).toBeGreaterThan(2);
  for (const { match, isWrong } of positions)
    expect(new Set(match.legal().flatMap((move) => (isWrong(move) ? [] : [move.tile]))).size).toBe(1);
  for (const step of [1, 2]) expect(positions[step].rating).toBeGreaterThan(positions[step - 1].rating);
});

test('even an easy puzzle has a wrong move that gains more at once, or that medium likes about as much', () => {
  for (const seed of ['a', 'b', 'c']) {
    const { match, analysis } = hunted('kargul', seed, { rating: RATINGS.least });
    const { table, hand } = match.turn().view;
    const [gain, liking] = [(move) => kargulTactics.gain(table, move, hand), kargulTactics.heuristic(table, hand)];
    const [best, ...wrong] = analysis.map(({ move }) => move);
    const tempts = (move) => gain(move) > gain(best) || liking(move) >= liking(best) - kargulTactics.leeway;
    expect(wrong.some(tempts), seed).toBe(true);
  }
});

test.each([...new Set(SETUPS.map(([id]) => id))].filter((id) => !gameNamed(id).pureLuck))(
  "in %s a puzzle's cursor starts on no move, and one key brings it to one",
  (id) => {
    const { view, legal } = playOn(newMatch(id), 3).turn();
    const renderer = drawingOf(gameNamed(id)).newRenderer();
    const start = nothingPicked(renderer.slots(view, legal), renderer);
    expect(start.move).toBeNull();
    for (const key of ['up', 'down']) expect(legal).toContain(steer(start, key, renderer).move);
  },
);
