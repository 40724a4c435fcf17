import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMove } from '../../src/core/game/notation.ts';
import { english } from '../../src/core/language/message.ts';
import { domino } from '../../src/core/tiles/domino.ts';
import { minus } from '../../src/core/util/lists.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { armOf, linksOf } from '../../src/games/chain/chain.ts';
import { tilesPlaced } from '../../src/games/chickenfoot/layout.ts';
import { postsOf } from '../../src/games/kargul/rules.ts';
import { carsOf } from '../../src/games/mexican-train/state.ts';
import { tricksOf } from '../../src/games/texas-42/state.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { legalText, newMatch, plainRecord, playOn, SETUPS, withHiddenTilesSwapped } from '../support/matches.ts';

const onChain = ({ table: { chain } }) =>
  [...linksOf(chain), ...armOf(chain, 'up'), ...armOf(chain, 'down')].map(({ tile }) => tile);

/** How many tiles are on the table, given as tiles wherever a view shows which they are. */
const ON_TABLE = {
  canton: ({ table }) => [...table.row, ...table.melds.flatMap(({ tiles }) => tiles)],
  block: onChain,
  draw: onChain,
  kargul: ({ table }) => postsOf(table.fence).map(({ halves }) => domino(...halves)),
  war: ({ armies }) =>
    armies.flatMap(({ winnings, lays }) => [...new Array(winnings).fill(null), ...lays.map(({ up }) => up)]),
  match: ({ boards, turned }) => [...boards.flat(2), turned?.card].filter(Boolean),
  'all-fives': onChain,
  partner: onChain,
  'fives-and-threes': onChain,
  'mexican-train': ({ table }) => table.trains.flatMap(carsOf).map((halves) => domino(...halves)),
  'tsung-shap': ({ table }) =>
    [...table.row, ...table.captures.flatMap(({ tiles }) => tiles), table.turned].filter(Boolean),
  chickenfoot: ({ table }) => tilesPlaced(table).map(({ tile }) => tile),
  'texas-42': ({ table }) => tricksOf(table).flatMap(({ plays }) => plays.map(({ tile }) => tile)),
};

const forSeeds = (numRuns, check) =>
  fc.assert(fc.property(fc.string(), fc.nat(), check), { seed: 2026, numRuns, endOnFailure: true });

const positions = (match) => Array.from({ length: match.position + 1 }, (_, position) => position);

/** Where a move leads, as everyone would see it. */
function effectOf(match, move) {
  match.play(move);
  const effect = JSON.stringify([match.game.publish(match.view(null)), match.view(null).scores, match.concealed()]);
  match.rewind(match.position - 1);
  return effect;
}

test('every game is on the list of tables', () => {
  expect([...new Set(SETUPS.map(([id]) => id))]).toEqual(GAMES.map(({ id }) => id));
});

// The innermost loops use `assert`, since each `expect` costs more than the move that it checks.
describe.each(SETUPS)('%s %j', (id, options) => {
  test('play ends, with winners and no moves left', () =>
    forSeeds(20, (seed) => {
      const match = playOn(newMatch(id, options, seed), 50_000);
      expect(match.over).toBe(true);
      expect(match.legal()).toEqual([]);
      expect(match.winners().length).toBeGreaterThan(0);
      expect(match.view(null).scores.every((score) => Number.isInteger(score) && score >= 0)).toBe(true);
    }));

  test('no tile is lost or doubled', () =>
    forSeeds(5, (seed) => {
      const match = playOn(newMatch(id, options, seed));
      for (const position of positions(match)) {
        const set = match.game.tilesInShuffle(match.options, match.view(null, position).round - 1);
        const tiles = [
          ...match.concealed(position).flatMap((pile) => pile.tiles),
          ...ON_TABLE[id](match.view(null, position)),
        ];
        const known = tiles.filter(Boolean);
        assert.deepEqual([tiles.length, minus(known, set)], [set.length, []]);
      }
    }));

  test('each listed move applies, and so does no move with another effect', () =>
    forSeeds(4, (seed, pick) => {
      const whole = playOn(newMatch(id, options, seed));
      const spelled = new Set(
        positions(whole).flatMap((at) => whole.legal(at).map((move) => whole.game.writeMove(move))),
      );
      const tries = [...spelled].flatMap((text) => [
        text,
        text.replace('left', 'right'),
        text.replace(/left|right/, 'ends'),
        text.replace(/left|right/, 'up'),
        text.replace(/train \d/, 'mexican'),
        text.replace('mexican', 'train 2'),
      ]);
      const match = playOn(newMatch(id, options, seed), pick % whole.position);

      for (let step = 0; step < 4 && !match.over; step++, playOn(match, 1)) {
        const listed = match.legal().map((move) => effectOf(match, move));
        for (const text of legalText(match)) expect(match.read(text)).toHaveProperty('move');
        for (const text of new Set([...tries, ...match.game.notation])) {
          const { move, refusal } = match.read(text);
          if (refusal) assert.match(english(refusal.message), /\w{3}/);
          else expect(listed).toContain(effectOf(match, move));
        }
      }
    }));

  test('notation and records read back as they were written', () =>
    forSeeds(5, (seed, pick) => {
      const match = playOn(newMatch(id, options, seed), pick % 2 ? pick % 40 : undefined);
      const moves = match.steps.map(({ move }) => move);
      expect(moves.map((move) => parseMove(match.game, match.game.writeMove(move)))).toEqual(moves);
      const record = plainRecord(match);
      expect(plainRecord(readRecord(record))).toEqual(record);
      expect(plainRecord(readRecord({ ...record, shuffles: undefined }))).toEqual(record);
      expect(readRecord({ ...record, seed: 'another' }).view(0)).toEqual(match.view(0));
    }));

  test('undoing and making the same moves again gives the same match', () =>
    forSeeds(5, (seed, pick) => {
      const match = playOn(newMatch(id, options, seed));
      const record = plainRecord(match);
      const position = pick % match.position;
      match.rewind(position);
      expect(plainRecord(match)).toEqual(plainRecord(playOn(newMatch(id, options, seed), position)));
      expect(plainRecord(playOn(match))).toEqual(record);
    }));

  test('a view does not change when hidden tiles are swapped', () => {
    let compared = 0;
    forSeeds(40, (seed, pick) => {
      const match = playOn(newMatch(id, options, seed), pick % 30);
      const seat = pick % match.options.players;
      const twin = match.over ? null : withHiddenTilesSwapped(match, seat, pick);
      if (!twin) return;
      compared++;
      expect(twin.concealed()).not.toEqual(match.concealed());
      expect(twin.view(seat)).toEqual(match.view(seat));
      expect(twin.view(null)).toEqual(match.view(null));
    });
    expect(compared).toBeGreaterThan(0);
  });
});

test('a long match that has forgotten its old states gives the same positions, and can be undone', () => {
  const [kept, thinned] = [0, 1].map(() => playOn(newMatch('draw', { rounds: 60 }, 'long')));
  thinned.forgetOldStates();
  expect(thinned.position).toBeGreaterThan(1500);
  for (const position of [700, 0, 511, 513, 1023]) expect(thinned.view(1, position)).toEqual(kept.view(1, position));
  thinned.rewind(1030);
  expect(plainRecord(playOn(thinned))).toEqual(plainRecord(kept));
});
