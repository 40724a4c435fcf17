import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Controls } from '../../src/client/play/controls.ts';
import { Narrator } from '../../src/client/words/narrator.ts';
import { english } from '../../src/core/language/message.ts';
import { humanSeats } from '../../src/core/match/seats.ts';
import { allKeys, coachLine, keysOnShow } from '../../src/terminal/play/key-tips.ts';
import { noticesFor } from '../../src/terminal/play/notices.ts';
import { drawingOf } from '../../src/terminal/tables/drawings.ts';
import { newMatch, playOn, staged } from '../support/matches.ts';
import { roomFor, seatInRoom } from '../support/room.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

function sitAt(
  match,
  preferences = {},
  room = roomFor(match, { allowsHelp: () => true }),
  own = humanSeats(match.seats),
) {
  const controls = new Controls(
    { seat: seatInRoom(room, own), preferences: { speed: 'instant', ...preferences } },
    drawingOf(match.game).newRenderer(),
    { t: english },
  );
  controls.connect(
    () => {},
    (error) => expect.unreachable(String(error)),
  );
  controls.playback.run();
  async function press(name) {
    controls.press({ name, at: performance.now() });
    await room.saving;
    await pass(50);
  }
  const said = () => noticesFor(controls, new Narrator(controls.playback.seen, { t: english }), 78).join('\n');
  return { controls, playback: controls.playback, press, said };
}

function seated(match, ...players) {
  match.seats = match.seats.map((_, seat) => ({ name: `P${seat}`, player: players[seat] ?? 'easy' }));
  return match;
}

const movesOf = (match) => match.steps.map(({ move }) => match.game.writeMove(move));

/** Seat 2 opens with 6-6, and seat 1 finds 6-2 at its third draw. */
const stuck = (options = {}, second = 'easy') =>
  seated(
    staged('draw', { players: 2, hand: 2, ...options }, ['1-0 2-1 6-6 5-5 3-0 3-1 6-2'], ['play 6-6']),
    'human',
    second,
  );

test.each(['instant', 'slow'])(
  'at %s pace, one Enter draws until a tile fits, and a hasty one does not play it',
  async (speed) => {
    const match = stuck();
    const { controls, playback, press, said } = sitAt(match, { speed });
    await pass(5000);
    expect(match.position).toBe(1);
    await press('enter');
    while (playback.phase === 'waiting') await pass(100);
    expect(said()).toContain('The tile that you just drew, 6-2, fits.');
    expect(controls.cursor.choice.move.tile.name).toBe('6-2');
    await pass(300);
    await press('enter');
    expect(movesOf(match)).toEqual(['play 6-6', 'draw', 'draw', 'draw']);
    await pass(300);
    await press('enter');
    expect(movesOf(match)[4]).toMatch(/^play 6-2/);
  },
);

test.each(['draw', 'all-fives', 'mexican-train', 'chickenfoot'])(
  'in %s, a single draw that fits is named and guarded too',
  async (id) => {
    const match = newMatch(id, { players: 2, rounds: 9 }, 'fits');
    const fitsAtOnce = () =>
      match.steps.at(-1)?.move.kind === 'draw' && match.steps.at(-1).seat === 0 && match.legal()[0].tile;
    while (!match.over && !fitsAtOnce()) playOn(match, 1);
    const { position } = match;
    const { tile } = match.legal()[0];
    match.rewind(position - 1);
    const { controls, press, said } = sitAt(match);
    if (match.position < position) await press('enter');
    await press('enter');
    expect([match.position, controls.cursor.choice.move.tile]).toEqual([position, tile]);
    expect(said()).toContain(`${tile.name}, fits.`);
  },
);

test('at another terminal, the drawn tile is not named', async () => {
  const match = stuck({}, 'human');
  const room = roomFor(match, { hidesSeed: true });
  const [drawer, other] = [0, 1].map((seat) => sitAt(match, {}, room, [seat]));
  await drawer.press('enter');
  expect([match.position, other.playback.shown, other.said()]).toEqual([4, 4, '']);
  expect(drawer.said()).toContain('6-2');
});

test('a knock after a draw waits for Enter, unless auto-knock is on', async () => {
  const [asked, automatic] = [stuck({ drawing: 'one' }, 'human'), stuck({ drawing: 'one' }, 'human')];
  await sitAt(asked, {}, undefined, [0]).press('enter');
  sitAt(automatic, { autoKnock: true }, undefined, [0]);
  await pass(50);
  expect(movesOf(asked).slice(1)).toEqual(['draw']);
  expect(movesOf(automatic).slice(1)).toEqual(['draw', 'knock']);
});

test('auto-knock plays no tile, and leaves nothing to undo', async () => {
  const match = stuck();
  const { controls, press } = sitAt(match, { autoKnock: true });
  await pass(5000);
  await press('u');
  expect([match.position, controls.notice]).toEqual([4, 'There is nothing to undo.']);
});

test('undo goes back over automatic knocks and draws to the real choice, and stays there', async () => {
  const match = seated(staged('draw', { players: 2, hand: 2, first: 1 }, ['6-6 1-0 6-5 4-4 3-0 3-1 6-2']), 'human');
  const { playback, press } = sitAt(match, { autoKnock: true });
  await press('enter');
  expect(movesOf(match).slice(2)).toEqual(['draw', 'draw', 'draw']);
  await press('u');
  await pass(5000);
  expect([match.position, playback.phase]).toEqual([0, 'choosing']);
});

test('at a shared keyboard, automatic draws stay behind the curtain', async () => {
  const match = stuck({}, 'human');
  const { playback, press, said } = sitAt(match, { autoKnock: true });
  await pass(5000);
  expect([match.position, playback.phase, said()]).toEqual([4, 'curtain', '']);
  await press('enter');
  await press('enter');
  expect(match.position).toBe(4);
  expect(said()).toContain('6-2');
});

const inEnglish = (tips) => tips.map(([key, action]) => [key, english(action)]);

const leading = (hand) =>
  seated(staged('texas-42', {}, [hand], ['bid 42', 'pass', 'pass', 'pass', 'trump 6']), 'human');

test('e lays down a certain hand of 42, and one undo takes it all back', async () => {
  const match = leading('6-6 6-5 6-4 6-3 5-5 5-4 4-4');
  const { controls, playback, press, said } = sitAt(match, { speed: 'slow' });
  expect(said()).toContain('The rest of the tricks are yours. Press e to lay the hand down.');
  expect(inEnglish(keysOnShow(controls))).toContainEqual(['e', 'lay down']);
  expect(inEnglish(allKeys(controls, false))).toContainEqual(['e', 'lay down a certain hand']);
  await press('e');
  expect([playback.phase, match.view(0).scores[0]]).toEqual(['closing', 1]);

  await press('u');
  expect([match.position, playback.phase]).toEqual([5, 'choosing']);
  await press('enter');
  await pass(20_000);
  expect([match.position, playback.phase]).toEqual([9, 'choosing']);
});

test('e plays nothing from a hand that may lose', async () => {
  const match = leading('6-6 6-5 6-4 6-3 6-2 5-5 2-1');
  const { controls, press, said } = sitAt(match);
  expect(said()).toBe('');
  await press('e');
  expect(match.position).toBe(5);
  expect(controls.notice).toContain('once your own tiles make it certain');
});

test.each([true, false])('Match says that a starts the race, and it does so at once (coach: %s)', async (coach) => {
  const match = newMatch('match');
  const { controls, press } = sitAt(match, { speed: 'slow', coach });
  expect(coachLine(english, controls)).toContain('To just watch the race, press a');
  await press('a');
  expect(match.steps.map(({ move }) => move.kind)).toEqual(['call', 'choose', 'feed', 'feed']);
  await pass(5000);
  expect(match.position).toBeGreaterThan(5);
});
