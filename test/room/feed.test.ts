import { expect, test } from 'vitest';
import { LiveSeat } from '../../src/client/seat/live-seat.ts';
import { english } from '../../src/core/language/message.ts';
import { perspectiveOf } from '../../src/core/match/perspective.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createMatch, openRecord } from '../../src/index.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { SeatSource } from '../../src/room/seat-feed.ts';
import { SharedRoom } from '../../src/room/shared-room.ts';
import { newMatch } from '../support/matches.ts';
import { overJson, roomFor, settle } from '../support/room.ts';

const guests = (count) =>
  Array.from({ length: count }, (_, seat) => ({ player: 'human', guest: true, name: `G${seat}` }));

/** Every message that some seats are sent while a record's moves are made, as text. */
async function sentTo(own, { moves, result: _result, ...record }) {
  const room = roomFor(readRecord({ ...record, seats: guests(record.options.players) }), { hidesSeed: true });
  const source = new SeatSource(room, own, { shared: new SharedRoom(room, { standIn: 'medium' }) });
  const sent = [source.snapshot()];
  source.listen((message) => sent.push(message));
  for (const text of moves) {
    room.play(room.match.read(text).move);
    await room.saving;
  }
  return JSON.stringify([sent, source.snapshot()]);
}

test.each(GAMES.map(({ id }) => id))(
  'in %s, the hidden tiles change nothing in what a seat or an onlooker is sent',
  async (id) => {
    const match = createMatch(id, { seed: 'feed' });
    for (let moves = 0; moves < 7; moves++) match.play(match.legal[0]);
    // The end of a round turns the hands up.
    while (match.view(1).round > 1) match.undo();
    const [real, twin] = [match.record(), match.imagine(1, 'other').record()];
    expect(twin.shuffles).not.toEqual(real.shuffles);
    for (const own of [[0], []]) expect(await sentTo(own, twin)).toBe(await sentTo(own, real));
    // The comparison can fail: a seat whose own tiles were dealt afresh is sent something else.
    const hasHands = JSON.stringify(openRecord(twin).view(2)) !== JSON.stringify(match.view(2));
    if (hasHands) expect(await sentTo([1], twin)).not.toBe(await sentTo([1], real));
  },
);

test.each(GAMES.map(({ id }) => id))(
  'through JSON, a seat in %s sees just what the rules show it, and plays',
  async (id) => {
    const match = newMatch(id, {}, 'feed', guests(1));
    const room = roomFor(match, { runsByItself: true });
    const seat = new LiveSeat(overJson(new SeatSource(room, [0])));
    const [seen, truth] = [seat.hands.get(0), perspectiveOf(match, 0)];
    for (let turns = 0; turns < 25 && !match.over; turns++) {
      while (room.saving) await room.saving;
      const aspects = (each) => [
        each.view(),
        each.legal(),
        each.unseen(),
        each.ending(),
        each.roundStart(),
        each.seatToMove(),
      ];
      expect(aspects(seen)).toEqual(aspects(truth));
      expect(seen.unseen().every((tile, index) => tile === truth.unseen()[index])).toBe(true);
      if (!match.over) seat.play(seen.legal()[0]);
      await seat.saving;
    }
    expect(seen.steps.length).toBeGreaterThan(12);
  },
);

test('a move that is sent twice is made once, and a client that misses a message asks for a snapshot', async () => {
  const match = newMatch('war', {}, '1', guests(2));
  const source = new SeatSource(roomFor(match), [0, 1]);
  const lossy = {
    ...overJson(source),
    listen: (listener) =>
      source.listen((each) => (each.steps?.length === 1 && match.position === 1 ? 'lost' : listener(each))),
  };
  const seat = new LiveSeat(lossy);
  const flip = (position) => source.send({ kind: 'play', position, move: 'flip' });
  expect(await flip(0)).toEqual({ value: undefined });
  expect(english((await flip(0)).refusal)).toBe('the match has moved on.');
  expect([match.position, seat.publicView.position]).toEqual([1, 0]);
  await flip(1);
  await settle();
  expect(seat.publicView.view()).toEqual(match.view(null));
  expect(seat.publicView.position).toBe(2);
});
