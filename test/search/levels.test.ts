import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/core/match/seats.ts';
import { meldsFor } from '../../src/games/canton/melds.ts';
import { fits } from '../../src/games/chain/chain.ts';
import { highestFirst } from '../../src/games/shared/hands.ts';
import { rowAfterDiscard } from '../../src/games/shared/row.ts';
import { tacticsOf } from '../../src/games/strategies.ts';
import { requestFor } from '../../src/node/outside-bots/request.ts';
import { gatherEvidence } from '../../src/search/sampling/gather-evidence.ts';
import { Sampler } from '../../src/search/sampling/sampler.ts';
import { Work } from '../../src/search/sampling/work.ts';
import { useSmallBudgets } from '../support/budgets.ts';
import { botMove, legalText, newMatch, playOn, SETUPS, staged, withHiddenTilesSwapped } from '../support/matches.ts';

useSmallBudgets();

const moveOf = (match, level) => match.game.writeMove(botMove(match, level));

function worlds(match, count) {
  const turn = match.turn();
  const tactics = tacticsOf(match.game);
  const sampler = new Sampler(turn, tactics, gatherEvidence(turn.view, turn.history(), tactics), new Work());
  return Array.from({ length: count }, () => sampler.next());
}

// With one tile each there is never a choice to make.
describe.each(SETUPS.filter(([, { hand }]) => hand !== 1))('%s %j', (id, options) => {
  test("no level's move, and no request to an outside bot, changes when hidden tiles are swapped", () => {
    let compared = 0;
    for (let seed = 0; seed < 200 && compared < 3; seed++) {
      const match = playOn(newMatch(id, options, `fair-${seed}`), 3 + (seed % 9), 'medium');
      const hasChoice = match.legal().length > 1 || match.game.pureLuck;
      const twin = !match.over && hasChoice && withHiddenTilesSwapped(match, match.seatToMove(), seed * 7919 + 100);
      if (!twin) continue;
      compared++;
      expect(requestFor(twin.game, twin.turn())).toEqual(requestFor(match.game, match.turn()));
      for (const level of LEVELS) {
        const move = moveOf(match, level);
        expect(legalText(match)).toContain(move);
        expect(moveOf(twin, level)).toBe(move);
      }
    }
    expect(compared).toBe(3);
  });

  if (newMatch(id).game.pureLuck) return;

  test('every imagined deal has the unseen tiles, in hands of the right sizes', () => {
    const match = newMatch(id, options, 'imagine');
    for (; !match.over; playOn(match, 3)) {
      const real = match.concealed().map(({ tiles }) => tiles);
      for (const { round } of worlds(match, 2)) {
        const imagined = match.game.concealed({ current: round }).map(({ tiles }) => tiles);
        expect(imagined.map(({ length }) => length)).toEqual(real.map(({ length }) => length));
        expect(highestFirst(imagined.flat())).toEqual(highestFirst(real.flat()));
      }
    }
  });
});

test('imagined deals respect the opening and the knocks', () => {
  const deal = ['5-5 5-4 5-3 2-1 3-1 1-0 6-5 4-0 2-0'];
  const match = staged('block', { players: 3, hand: 3 }, deal, ['play 5-5', 'knock', 'play 6-5 left']);
  const knockedOn = match.view(null, 1).table.chain;
  for (const { round } of worlds(match, 200)) {
    expect(round.hands[1].some((tile) => fits(knockedOn, tile))).toBe(false);
    expect(round.stock.map(({ name }) => name)).toContain('6-6');
  }
});

test('a Canton discard suggests, but does not prove, that no meld was held', () => {
  const match = staged(
    'canton',
    {},
    ['6-6 0-0', '6-0 0-0 1-0 1-1 2-0 2-1 3-0 6-5'],
    ['discard 6-0 left', 'discard 6-5 left'],
  );
  const { row } = match.view(null, 1).table;
  const share = worlds(match, 3000).filter(({ round }) => meldsFor(row, round.hands[1]).length > 0).length / 3000;
  // Knowing nothing, it would be 68%.
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(0.3);
});

test('easy takes the best immediate gain', () => {
  const deal = ['6-6 0-0', '1-0 5-4 . . . . . 6-4 6-5 2-1'];
  expect(
    moveOf(staged('canton', {}, deal, ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right']), 'easy'),
  ).toBe('triplet 6-5 ends');
  expect(moveOf(staged('block', { players: 2, hand: 3 }, ['6-6 6-2 1-0 6-1 6-5 6-3'], ['play 6-6']), 'easy')).toMatch(
    'play 6-5',
  );
});

test('in Canton, medium melds, or else discards where the fewest unseen tiles can reply', () => {
  for (const match = newMatch('canton', { rounds: 3 }); !match.over; ) {
    const { view, legal, seat } = match.turn();
    const unseen = match.concealed().flatMap(({ owner, tiles }) => (owner === seat ? [] : tiles));
    const replies = ({ tile, end }) =>
      unseen.filter((other) => meldsFor(rowAfterDiscard(view.table.row, tile, end), [other]).length).length;
    const { move } = playOn(match, 1, 'medium').steps.at(-1);
    if (legal.some(({ kind }) => kind !== 'discard')) expect(move.kind).not.toBe('discard');
    else expect(replies(move)).toBe(Math.min(...legal.map(replies)));
  }
});

test('in Block, medium remembers a knock, and leaves that number for whoever knocked', () => {
  const deal = ['6-6 6-3 1-0 5-4 5-0 4-0 6-2 1-1 0-0 6-1 4-4 5-1'];
  const match = staged('block', { hand: 3, teams: false }, deal, ['play 6-6', 'knock', 'play 6-2 right']);
  match.play(match.read('play 6-1 left').move);
  const { table, hand } = match.view(0);
  expect(table.lacks).toEqual([0, 1 << 6, 0, 0]);

  const move = match.read('play 1-0 left').move;
  const rating = (lacks) => tacticsOf(match.game).heuristic({ ...table, lacks }, hand)(move);
  expect(rating([0, 1 << 0, 0, 0])).toBeGreaterThan(rating([0, 0, 0, 0]));
});
