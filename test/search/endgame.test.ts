import { expect, test } from 'vitest';
import { leadOf } from '../../src/core/game/game.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { decisionsOf } from '../../src/games/decisions.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { analyse } from '../../src/search/analysis/analyse.ts';
import { gradeMove } from '../../src/search/analysis/grade-move.ts';
import wonByFiveOne from '../fixtures/positions/draw-won-by-5-1.json' with { type: 'json' };
import wonBySixTwo from '../fixtures/positions/draw-won-by-6-2.json' with { type: 'json' };
import trainAfterFiveTwo from '../fixtures/positions/train-after-5-2.json' with { type: 'json' };
import { useSmallBudgets } from '../support/budgets.ts';
import { botMove, newMatch, playOn } from '../support/matches.ts';

useSmallBudgets();

const analysisOf = (match, position = match.position, effort = 3) =>
  analyse(match.turn(position), tacticsOf(match.game), effort);

/** The lead for `seat` at the end of a one-round match, by trying every move of both players. */
function bruteForce(match, seat) {
  if (match.over) return leadOf(match.game, match.options, match.view(null).scores, seat);
  const pick = match.seatToMove() === seat ? Math.max : Math.min;
  return pick(...match.legal().map((move) => valueAfter(match, move, seat)));
}

function valueAfter(match, move, seat) {
  match.play(move);
  const value = bruteForce(match, seat);
  match.rewind(match.position - 1);
  return value;
}

test('5-1 wins 36 by force, hard plays it, and its line can be played out to that score', () => {
  const match = readRecord(wonByFiveOne);
  const [seat, before] = [match.seatToMove(), match.view(null).scores];
  const [best] = analysisOf(match);
  expect(best).toMatchObject({ move: { tile: { name: '5-1' } }, winChance: 1, points: 36, proved: true });
  expect(botMove(match, 'hard').tile.name).toBe('5-1');
  for (const { move } of best.line) match.play(match.read(match.game.writeMove(move)).move);
  expect(match.view(null).scores[seat] - before[seat]).toBe(36);
});

test('6-2 wins 10 by force and is no mistake, and 6-3 loses 10', () => {
  const match = readRecord(wonBySixTwo);
  const last = match.position - 1;
  const { verdict, analysis } = gradeMove(match.turn(last), match.steps[last].move, tacticsOf(match.game));
  const figures = analysis.map(({ move, winChance, points }) => [move.tile.name, winChance, points]);
  expect(verdict).toBe('best');
  expect(figures).toEqual(
    expect.arrayContaining([
      ['6-2', 1, 10],
      ['6-3', 0, -10],
    ]),
  );
});

test.each([
  ['block', { players: 2, hand: 14 }],
  ['draw', { players: 2, hand: 10 }],
  ['all-fives', { hand: 14 }],
  ['fives-and-threes', { hand: 14 }],
  ['canton', { drawAfter: 'play' }],
  ['mexican-train', { players: 2, set: 9, hand: 27 }],
])('solved endings of %s %j agree with trying every move', (id, options) => {
  let solved = 0;
  for (let deal = 0; solved < 6 && deal < 60; deal++) {
    const match = playOn(newMatch(id, { ...options, rounds: 1 }, `ending ${deal}`));
    const isSmall = (position) => {
      const { handSizes, stockSize } = match.view(null, position);
      return handSizes[0] + handSizes[1] <= (id === 'canton' ? 5 : 9) && stockSize === 0;
    };
    const position = decisionsOf(match, [0, 1]).find(isSmall);
    if (position === undefined) continue;
    match.rewind(position);
    solved++;
    for (const { move, points, proved } of analysisOf(match))
      expect([proved, points + 0]).toEqual([true, valueAfter(match, move, match.seatToMove()) + 0]);
  }
  expect(solved).toBe(6);
});

test.each(GAMES.filter(({ pureLuck }) => !pureLuck).map(({ id }) => id))(
  'in %s a chance is 0 or 1 only where it is proved, and what is proved lost is lost',
  (id) => {
    for (const seed of ['a', 'b', 'c']) {
      const match = playOn(newMatch(id, { rounds: 1 }, seed));
      for (let position = match.position - 5; position < match.position; position++) {
        const { seat, move } = match.steps[position];
        for (const prospect of analysisOf(match, position, 0.5)) {
          const isCertain = prospect.winChance === 0 || prospect.winChance === 1;
          expect(isCertain && !prospect.proved).toBe(false);
          const wasPlayed = match.game.writeMove(prospect.move) === match.game.writeMove(move);
          if (wasPlayed && prospect.proved && !prospect.line && prospect.winChance === 0)
            expect(match.winners()).not.toContain(seat);
        }
      }
    }
  },
);

test('a move that keeps the turn is worth about what its best follow-up is', () => {
  const match = readRecord(trainAfterFiveTwo);
  const [followUp] = analysisOf(match, match.position, 20);
  const first = analysisOf(match, match.position - 1, 20).find(({ move }) => move.tile?.name === '5-2');
  expect(Math.abs(first.points - followUp.points)).toBeLessThan(6);
});
