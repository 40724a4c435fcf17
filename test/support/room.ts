import { LiveSeat } from '../../src/client/seat/live-seat.ts';
import { revived } from '../../src/core/tiles/parse-tile.ts';
import { strategyOf } from '../../src/games/strategies.ts';
import { Room } from '../../src/room/room.ts';
import { SeatSource } from '../../src/room/seat-feed.ts';

/** Lets everything that needs no time happen. */
export const settle = () => new Promise(setImmediate);

/** A clock that moves only by `pass`. */
export function handClock() {
  let [now, slept] = [0, 0];
  const timers = new Set();
  return {
    /** Moves the date alone, as a machine that sleeps does. */
    sleep(milliseconds) {
      slept += milliseconds;
    },
    /** The timers that fall due meanwhile go off at the next `pass`. */
    jump(milliseconds) {
      now += milliseconds;
    },
    now: () => now + slept,
    elapsed: () => now,
    after(milliseconds, action) {
      const timer = { at: now + milliseconds, action };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async pass(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        await settle();
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        next.action();
      }
      now = end;
    },
  };
}

export const quickSearcher = { move: async (match) => strategyOf(match.game).choose('medium', match.turn()) };

/** A room with no file, thread or real clock. */
export const roomFor = (match, settings = {}, parts = {}) =>
  new Room(match, { store: { save: async () => {} }, searcher: quickSearcher, clock: handClock(), ...parts }, settings);

const copied = (value) => revived(JSON.parse(JSON.stringify(value)));

/** A feed as it would be across a network, but with no delay. */
export const overJson = (feed) => ({
  snapshot: () => copied(feed.snapshot()),
  send: (command) => feed.send(copied(command)).then(copied),
  listen: (listener) => feed.listen((message) => listener(copied(message))),
});

/** A client of some seats. `shared` is for a room that other screens have too. */
export const seatInRoom = (room, own, shared = undefined) =>
  new LiveSeat(new SeatSource(room, own, shared && { shared }), room.clock.elapsed);
