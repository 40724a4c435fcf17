import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { attempt } from '../../src/core/util/errors.ts';
import { createMatch, Failure, games, IllegalMove, openRecord } from '../../src/index.ts';
import { newMatch, plainRecord, playOn, SETUPS, staged, withHiddenTilesSwapped } from '../support/matches.ts';

test('an illegal move throws with a code, and changes nothing', () => {
  const match = createMatch('kargul', { seed: 1 });
  const record = match.record();
  for (const [move, code] of [
    ['play 9/9', 'not-held'],
    ['dance', 'notation'],
    ['pass', 'must-play'],
    [undefined, 'notation'],
  ]) {
    expect(() => match.play(move)).toThrow(expect.objectContaining({ code, constructor: IllegalMove }));
  }
  expect(match.record()).toEqual(record);
});

test("the engine's own play refuses another seat's tile, and another game's move", () => {
  const match = newMatch('canton');
  const [tile] = match.view(1 - match.seatToMove()).hand;
  expect(() => match.play({ ...match.legal()[0], tile })).toThrow("is not in seat 1's hand");
  expect(() => match.play(newMatch('war').legal()[0])).toThrow();
  expect(match.position).toBe(0);
});

test('a clone, a record and a view share nothing with their match', () => {
  const match = createMatch('kargul', { seed: 1 });
  match.play(match.legal[0]);
  const [before, view] = [match.record(), match.view(1)];
  const clone = match.clone();
  while (!clone.over) clone.play(clone.legal[0]);
  match.view(1).fence[0].fill(9);
  match.view(1).handSizes.fill(0);
  match.scores.fill(99);
  match.record().options.first = 2;
  expect([match.record(), match.view(1)]).toEqual([before, view]);
  expect([match.undo(), match.undo(), match.history, clone.over]).toEqual([true, false, [], true]);
  for (const record of [clone.record(), JSON.stringify(clone.record())])
    expect(openRecord(record).record()).toEqual(clone.record());
});

test.each([
  [() => createMatch('chess'), 'no game called "chess"'],
  [() => createMatch('block', { options: { player: 2 } }), 'Did you mean players?'],
  [() => createMatch('block', { options: { players: 9 } }), 'from 2 to 8'],
  [() => createMatch('war').view(0), 'a seat must be'],
  [() => openRecord('{'), 'cut off'],
])('a fault is a Failure that names the cause: %#', (action, cause) => {
  expect(action).toThrow(cause);
  expect(action).toThrow(Failure);
});

test('a printed error has its English, and nothing of the message behind it', () => {
  const error = attempt(() => createMatch('block').play('nonsense'));
  const printed = [inspect(error), JSON.stringify(error)];
  expect(printed[0]).toContain(error.message);
  for (const text of printed) expect(text).not.toContain(error.reason.code);
});

test('every game is listed', () => expect(games.map(({ id }) => id)).toEqual([...new Set(SETUPS.map(([id]) => id))]));

describe.each(SETUPS)('imagining %s %j', (id, options) => {
  test("keeps the moves and the seat's view, and gives a record that opens", () => {
    const whole = playOn(newMatch(id, options, 'imagine'));
    let changed = 0;
    for (const [index, share] of [0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 1].entries()) {
      const match = openRecord(
        plainRecord(playOn(newMatch(id, options, 'imagine'), Math.floor(whole.position * share))),
      );
      const seat = 1 + (index % match.options.players);
      const world = match.imagine(seat, 'a');
      const sight = (each) => [each.view(seat), each.history, each.turn, each.scores];
      expect(sight(openRecord(world.record()))).toEqual(sight(match));
      expect([world.seed, match.imagine(seat, 'a').record()]).toEqual(['a', world.record()]);
      if (JSON.stringify(world.record().shuffles) !== JSON.stringify(match.imagine(seat, 'b').record().shuffles))
        changed++;
    }
    expect(changed).toBeGreaterThan(2);
  });

  test('owes nothing to the real hidden tiles', () => {
    let compared = 0;
    for (let seed = 0; seed < 100 && compared < 4; seed++) {
      const match = playOn(newMatch(id, options, `twin-${seed}`), (seed * 7) % 40);
      const twin = !match.over && withHiddenTilesSwapped(match, 0, seed * 7919 + 100);
      if (!twin) continue;
      compared++;
      const [ours, theirs] = [match, twin].map((each) => openRecord(plainRecord(each)).imagine(1, 'a').record());
      expect(theirs).toEqual(ours);
    }
    expect(compared).toBeGreaterThan(0);
  });
});

test('an imagined hand has none of the numbers that its seat knocked on', () => {
  const match = openRecord(
    plainRecord(staged('block', { players: 3, hand: 3 }, ['5-5 5-4 5-3 2-1 3-1 1-0 6-5 4-0 2-0'], ['5-5', 'knock'])),
  );
  const tiles = new Set(Array.from({ length: 100 }, (_, seed) => match.imagine(1, seed).view(2).hand).flat());
  expect([tiles.size, [...tiles].filter((tile) => tile.includes('5') || tile === '6-6')]).toEqual([20, []]);
});

test.each([
  [{ players: 2 }, /"players" is unknown.*inside options/],
  [{ sead: '1' }, /Did you mean seed/],
  [42, /must be an object/],
  ['42', /must be an object/],
  [[], /must be an object/],
  [{ seed: {} }, /seed must be text or a number/],
  [{ seed: Number.NaN }, /seed must be text or a number, not NaN/],
  [{ options: 2 }, /options must be a plain object/],
  [{ options: new Map([['players', 2]]) }, /options must be a plain object/],
])('the settings %j are refused, and never play another match', (settings, cause) => {
  expect(() => createMatch('block', settings)).toThrow(cause);
  expect(() => createMatch('block', settings)).toThrow(Failure);
});

test('null and undefined stand for whatever is left out', () => {
  for (const settings of [null, { seed: null, options: null }])
    expect(createMatch('block', settings).seed).toMatch(/^\w{6}$/);
  expect(createMatch('block').imagine(1, null).seed).toMatch(/^\w{6}$/);
  for (const style of [undefined, null]) {
    expect(createMatch('cuban', { options: { style } }).options.style).toBe('cuban');
    expect(openRecord({ game: 'cuban', seed: '1', options: { style } }).options.style).toBe('cuban');
  }
});

test('a match opens as a copy of itself, and a record will do for the settings', () => {
  const match = createMatch('block', { seed: '1', options: { players: 2 } });
  expect(createMatch('block', match.record()).record()).toEqual(match.record());
  match.play(match.legal[0]);
  expect(openRecord(match).record()).toEqual(match.record());
});
