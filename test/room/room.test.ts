import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { SharedRoom } from '../../src/room/shared-room.ts';
import { worded } from '../../src/room/wording.ts';
import { newMatch } from '../support/matches.ts';
import { handClock, roomFor, seatInRoom, settle } from '../support/room.ts';

const GUESTS = ['Ann', 'Ben'].map((name) => ({ player: 'human', guest: true, name }));
const TURN_MS = 45_000;

async function timedTable(match = newMatch('canton', { rounds: 2 }, '1', GUESTS), store = undefined) {
  const clock = handClock();
  const room = roomFor(match, { hidesSeed: true, runsByItself: true }, { clock, ...(store && { store }) });
  const shared = new SharedRoom(room, { standIn: 'medium', timing: { turnMs: TURN_MS } });
  await settle();
  return { match, clock, room, shared, seats: [[0], [1], []].map((own) => seatInRoom(room, own, shared)) };
}

test('a whole timed match runs with no sleep, file or thread: three timeouts each, and then the bots play at once', async () => {
  const { match, clock, shared } = await timedTable();
  await clock.pass(TURN_MS - 1);
  expect([match.position, shared.timer.leftMs]).toEqual([0, 1]);
  await clock.pass(4 * TURN_MS + 1);
  expect([match.position > 4, match.over]).toEqual([true, false]);
  await clock.pass(TURN_MS);
  expect([match.over, shared.presence]).toEqual([true, ['bot', 'bot']]);
});

test('whoever returns takes the seat back, and has the whole time again', async () => {
  const { match, clock, shared, seats } = await timedTable(newMatch('kargul', {}, '1', GUESTS));
  const mover = match.seatToMove();
  await clock.pass(5 * TURN_MS);
  expect(shared.presence[mover]).toBe('bot');
  seats[mover].multiplayer.arrive();
  seats[1 - mover].play(match.legal()[0]);
  await clock.pass(1000);
  expect([shared.presence[mover], match.seatToMove(), shared.timer.leftMs]).toEqual(['here', mover, TURN_MS - 1000]);
});

test('a move is shown only once it is saved, and a slow disk holds up no other room', async () => {
  let finish = () => {};
  const store = { save: async (draft) => draft.position > 0 && new Promise((done) => (finish = done)) };
  const [slow, quick] = [await timedTable(undefined, store), await timedTable()];
  for (const { match, seats } of [slow, quick]) seats[match.seatToMove()].play(match.legal()[0]);
  await settle();
  expect([slow, quick].map(({ seats }) => seats[2].publicView.position)).toEqual([0, 1]);
  finish();
  await settle();
  expect(slow.seats[2].publicView.position).toBe(1);
});

test('while saves fail, play and the clock stand still, and the move is not lost', async () => {
  let isFull = false;
  const save = async () => isFull && Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }));
  const { match, clock, seats } = await timedTable(undefined, { save });
  const [move] = match.legal();
  isFull = true;
  seats[match.seatToMove()].play(move);
  await clock.pass(3 * TURN_MS);
  expect([match.position, english(seats[0].paused)]).toEqual([0, 'the disk is full']);
  isFull = false;
  await clock.pass(2000);
  expect([match.steps.map((step) => step.move), seats[0].paused]).toEqual([[move], null]);
});

test('a message stays text, is limited in length and rate, and a number is a phrase', async () => {
  const { clock, seats } = await timedTable();
  const { say } = seats[0].multiplayer.chat;
  expect(await Promise.all(['x'.repeat(201), ' ', '\u001b[2J<b>', '3', 'x'.repeat(200), 'more'].map(say))).toEqual([
    'too-long',
    'empty',
    null,
    null,
    null,
    'too-soon',
  ]);
  await clock.pass(2000);
  expect(await say('3 tiles left')).toBeNull();
  expect(seats[1].multiplayer.chat.messages.map(({ text }) => worded(english, text))).toEqual([
    '?[2J<b>',
    'Thanks',
    'x'.repeat(200),
    '3 tiles left',
  ]);
});

test('a move that is still being saved when the clock runs out is no timeout', async () => {
  let finish = () => {};
  const store = { save: async (draft) => draft.position === 1 && new Promise((done) => (finish = done)) };
  const { match, clock, seats } = await timedTable(undefined, store);
  const news = [];
  seats[2].subscribe(({ what }) => news.push(what));
  seats[match.seatToMove()].play(match.legal()[0]);
  await clock.pass(TURN_MS);
  finish();
  await clock.pass(1);
  expect([match.position, news.includes('timeout')]).toEqual([1, false]);
});
