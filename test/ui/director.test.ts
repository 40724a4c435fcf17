import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Director } from '../../src/ui/play/director.ts';
import { Sitting } from '../../src/ui/play/sitting.ts';
import { newMatch, staged } from '../support/matches.ts';

const HUMAN = { player: 'human' };

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function direct(match, speed = 'normal') {
  const director = new Director(new Sitting(match, { speed, botTimeout: 10 }));
  director.start(
    () => {},
    (error) => expect.unreachable(String(error)),
  );
  const press = async (...names) => {
    for (const name of names) director.press({ name, at: performance.now() });
    await vi.advanceTimersByTimeAsync(0);
  };
  return { director, press };
}

/** Seat 1 leads, and seat 2 can only discard. */
function canton(seats = [HUMAN, { player: 'easy' }]) {
  const match = staged('canton', {}, ['6-6 0-0', '0-0 1-0 1-1 2-0 2-1 3-0 2-2 3-1 4-0 3-2 4-1 5-0 3-3 4-2']);
  match.seats = seats.map((who, seat) => ({ name: `P${seat}`, ...who }));
  return match;
}

test('a bot waits for its pause, and Enter only cuts the pause short', async () => {
  const match = canton();
  const { director, press } = direct(match);
  await press('enter');
  await vi.advanceTimersByTimeAsync(900);
  expect([match.position, director.phase]).toEqual([1, 'waiting']);

  await press('enter', 'enter', 'enter');
  expect([match.position, director.phase]).toEqual([2, 'choosing']);
  await press('enter');
  expect(match.position).toBe(2);

  await vi.advanceTimersByTimeAsync(300);
  await press('enter');
  expect(match.position).toBe(3);
});

test('an Enter that was typed before a bot moved plays nothing, even at instant speed', async () => {
  const match = canton();
  const { director, press } = direct(match, 'instant');
  const typedAt = performance.now() - 1;
  await press('enter');
  director.press({ name: 'enter', at: typedAt });
  expect([match.position, director.phase]).toEqual([2, 'choosing']);
});

test('a tile picked while the bot moves stays picked', async () => {
  const { director, press } = direct(canton());
  await press('enter', '4');
  await vi.advanceTimersByTimeAsync(1000);
  expect([director.phase, director.cursor.choice.slot]).toEqual(['choosing', 3]);

  await press('enter');
  expect(director.sitting.match.position).toBe(2);
});

test("undo during a bot's pause calls its move off", async () => {
  const match = canton();
  const { director, press } = direct(match);
  await press('enter', 'u');
  await vi.advanceTimersByTimeAsync(5000);
  expect([match.position, director.phase, match.notes.undos]).toEqual([0, 'choosing', 1]);
  await press('u');
  expect([director.notice, match.notes.undos]).toEqual(['There is nothing to undo.', 1]);
});

test('humans who share a keyboard see a hand only after asking for it', async () => {
  const { director, press } = direct(canton([HUMAN, HUMAN]));
  const sights = [];
  for (const key of ['x', 'enter', 'enter', 'enter', 'u']) {
    await press(key);
    sights.push([director.phase, director.viewer]);
  }
  expect(sights).toEqual([
    ['curtain', null],
    ['choosing', 0],
    ['curtain', null],
    ['choosing', 1],
    ['curtain', null],
  ]);
});

test.each([
  ['seat 1', [HUMAN], 2],
  ['both seats', [HUMAN, HUMAN], 2],
  ['seat 2', [{ player: 'easy' }, HUMAN], 3],
])(
  'in War, one Enter from a human in %s turns both tiles, and one undo takes them back',
  async (_who, seats, moves) => {
    const match = newMatch('war', {}, '42', seats);
    const { director, press } = direct(match);
    await vi.advanceTimersByTimeAsync(10);
    await press('enter');
    await vi.advanceTimersByTimeAsync(10);
    expect([match.position, director.phase]).toEqual([moves, 'choosing']);
    await press('u');
    expect(match.position).toBe(moves - 2);
  },
);

test.each(['war', 'match'])('autoplay in %s starts and stops, and can run to the end', async (id) => {
  const match = newMatch(id);
  const { director, press } = direct(match);
  await press('a');
  await vi.advanceTimersByTimeAsync(8000);
  await press('a');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(match.position).toBeGreaterThan(6);
  expect(director.phase).toBe('choosing');

  await press('e');
  expect([match.over, director.phase]).toEqual([true, 'over']);
});
