import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Controls } from '../../src/client/play/controls.ts';
import { english } from '../../src/core/language/message.ts';
import { humanSeats } from '../../src/core/match/seats.ts';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { newMatch, staged } from '../support/matches.ts';
import { roomFor, seatInRoom } from '../support/room.ts';

const HUMAN = { player: 'human' };

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

function sitAt(
  match,
  speed = 'normal',
  room = roomFor(match, { allowsHelp: () => true }),
  own = humanSeats(match.seats),
) {
  const controls = new Controls(
    { seat: seatInRoom(room, own), preferences: { speed } },
    drawingOf(match.game).newRenderer(),
    { t: english },
  );
  controls.connect(
    () => {},
    (error) => expect.unreachable(String(error)),
  );
  const stop = controls.playback.run();
  const press = async (...names) => {
    for (const name of names) {
      controls.press({ name, at: performance.now() });
      await room.saving;
    }
    await vi.advanceTimersByTimeAsync(0);
  };
  return { controls, playback: controls.playback, press, stop };
}

/** Seat 1 leads, and seat 2 can only discard. */
function canton(seats = [HUMAN, { player: 'easy' }]) {
  const match = staged('canton', {}, ['6-6 0-0', '0-0 1-0 1-1 2-0 2-1 3-0 2-2 3-1 4-0 3-2 4-1 5-0 3-3 4-2']);
  match.seats = seats.map((who, seat) => ({ name: `P${seat}`, ...who }));
  return match;
}

test('the cursor starts on the first tile that can be played, however much better another is', () => {
  const match = staged('all-fives', { hand: 4, first: 2 }, ['6-6 5-1 5-0 2-2 5-5'], ['5-5']);
  match.seats = [
    { name: 'You', ...HUMAN },
    { name: 'Bot', player: 'easy' },
  ];
  expect(match.game.writeMove(sitAt(match).controls.cursor.choice.move)).toBe('play 5-1 left');
});

test('a bot waits for its pause, and Enter only cuts the pause short', async () => {
  const match = canton();
  const { playback, press } = sitAt(match);
  await press('enter');
  await vi.advanceTimersByTimeAsync(900);
  expect([match.position, playback.phase]).toEqual([1, 'waiting']);

  await press('enter', 'enter', 'enter');
  expect([match.position, playback.phase]).toEqual([2, 'choosing']);
  await press('enter');
  expect(match.position).toBe(2);

  await vi.advanceTimersByTimeAsync(300);
  await press('enter');
  expect(match.position).toBe(3);
});

test('an Enter that was typed before a bot moved plays nothing, even at instant speed', async () => {
  const match = canton();
  const { controls, playback, press } = sitAt(match, 'instant');
  const typedAt = performance.now() - 1;
  await press('enter');
  controls.press({ name: 'enter', at: typedAt });
  expect([match.position, playback.phase]).toEqual([2, 'choosing']);
});

test('a tile picked while the bot moves stays picked', async () => {
  const { controls, playback, press } = sitAt(canton());
  await press('enter', '4');
  await vi.advanceTimersByTimeAsync(1000);
  expect([playback.phase, controls.cursor.choice.slot]).toEqual(['choosing', 3]);

  await press('enter');
  expect(playback.shown).toBe(2);
});

test("undo during a bot's pause calls its move off", async () => {
  const match = canton();
  const { controls, playback, press } = sitAt(match);
  await press('enter', 'u');
  await vi.advanceTimersByTimeAsync(5000);
  expect([match.position, playback.phase, match.notes.undos]).toEqual([0, 'choosing', 1]);
  await press('u');
  expect([controls.notice, match.notes.undos]).toEqual(['There is nothing to undo.', 1]);
});

test('humans who share a keyboard see a hand only after asking for it', async () => {
  const { playback, press } = sitAt(canton([HUMAN, HUMAN]));
  const sights = [];
  for (const key of ['x', 'enter', 'enter', 'enter', 'u']) {
    await press(key);
    sights.push([playback.phase, playback.viewer]);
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
    const { playback, press } = sitAt(match);
    await vi.advanceTimersByTimeAsync(10);
    await press('enter');
    await vi.advanceTimersByTimeAsync(10);
    expect([match.position, playback.phase]).toEqual([moves, 'choosing']);
    await press('u');
    expect(match.position).toBe(moves - 2);
  },
);

test.each(['war', 'match'])('autoplay in %s starts and stops, and can run to the end', async (id) => {
  const match = newMatch(id);
  const { playback, press } = sitAt(match);
  await press('a');
  await vi.advanceTimersByTimeAsync(8000);
  await press('a');
  await vi.advanceTimersByTimeAsync(20_000);
  expect(match.position).toBeGreaterThan(6);
  expect(playback.phase).toBe('choosing');

  await press('e');
  expect([match.over, playback.phase]).toEqual([true, 'over']);
});

test('a screen that is put aside holds up no other, and catches up at its own pace', async () => {
  const match = newMatch('block', { players: 3 }, 'lag', [HUMAN, HUMAN]);
  const room = roomFor(match, { hidesSeed: true });
  const screens = [0, 1].map((seat) => sitAt(match, 'normal', room, [seat]));
  while (match.seatToMove() !== 1 || screens[1].playback.phase !== 'choosing') {
    await vi.advanceTimersByTimeAsync(1500);
    await screens[0].press('enter');
  }
  const [away, present] = screens;
  await vi.advanceTimersByTimeAsync(1500);
  away.stop();
  const from = match.position;
  await present.press('enter');
  await vi.advanceTimersByTimeAsync(1500);
  expect([match.position, present.playback.shown, away.playback.shown]).toEqual([from + 2, from + 2, from + 1]);

  away.playback.run();
  await vi.advanceTimersByTimeAsync(1500);
  expect([away.playback.shown, away.playback.phase]).toEqual([from + 2, 'choosing']);
});

test('while play is paused, Enter does not blame the tile', async () => {
  const match = canton();
  const save = () => Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }));
  const room = roomFor(match, {}, { store: { save } });
  const { controls } = sitAt(match, 'normal', room);
  for (let presses = 0; presses < 3; presses++) {
    await vi.advanceTimersByTimeAsync(1000);
    controls.press({ name: 'enter', at: performance.now() });
  }
  expect([english(controls.seat.paused), controls.notice]).toEqual(['the disk is full', null]);
});
