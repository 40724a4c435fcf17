import { onTestFinished } from 'vitest';
import { Club } from '../../src/server/club/club.ts';
import { clubLimits } from '../../src/server/club/limits.ts';
import { Stay } from '../../src/server/club/stay.ts';
import { makeClubFile, openClubFile } from '../../src/server/club/store/club-file.ts';
import { clubStore } from '../../src/server/club/store/club-store.ts';
import { readRequest } from '../../src/terminal/club/read-request.ts';
import { handClock, quickSearcher, settle } from './room.ts';

/** A club with no sockets, threads or real time. Opening it again is a restart after a crash. */
export function openClub({ limits = {}, searcher = quickSearcher } = {}) {
  makeClubFile();
  const [clock, log, store] = [handClock(), [], clubStore(openClubFile())];
  store.database.set('synchronous = OFF');
  const parts = { store, clock, searcher, limits: { ...clubLimits(), ...limits }, log: (line) => log.push(line) };
  const club = new Club(parts, { name: 'Test', isOpen: true, waysIn: (code) => ({ command: code }) });
  onTestFinished(() => club.tables.close());
  function enter(name) {
    const stay = new Stay(club, { code: '', device: name }, () => stay.end());
    if (stay.name === null) stay.takeName(name);
    stay.news = [];
    stay.subscribe((event) => event.kind === 'news' && stay.news.push({ id: event.table.id, ...event.news }));
    return stay;
  }
  async function rest() {
    do await settle();
    while (club.tables.unfinished.some(({ play }) => play?.room.saving));
  }
  async function pass(seconds) {
    for (let second = 0; second < seconds; second++) await clock.pass(1000).then(rest);
  }
  /** For hours and days, in which a round of the club's every 200 ms would take too long. */
  async function skip(hours) {
    clock.jump(hours * 3_600_000);
    await pass(1);
  }
  return { club, clock, store, log, enter, rest, pass, skip, ann: enter('Ann'), ben: enter('Ben') };
}

export const open = (stay, text) => stay.open(readRequest(text));

/** Everyone goes to the table, and is given their seat there. */
export function seatAt(id, ...stays) {
  for (const stay of stays) stay.goTo(id);
  return stays.map((stay) => stay.visit.seat);
}

export async function twoAt(text, settings) {
  const world = openClub(settings);
  const id = open(world.ann, text);
  world.ben.join(id);
  const seats = seatAt(id, world.ann, world.ben);
  await world.rest();
  return { ...world, id, seats };
}

export function moveIfDue(seat) {
  const [move] = seat.hands.get(seat.own[0]).legal();
  if (move) seat.play(move);
  return move !== undefined;
}
