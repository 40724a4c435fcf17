import { onTestFinished } from 'vitest';
import { Lobby } from '../../src/client/lobby.ts';
import { Club } from '../../src/server/club/club.ts';
import { clubLimits } from '../../src/server/club/limits.ts';
import { LobbySource } from '../../src/server/club/lobby-source.ts';
import { makeClubFile, openClubFile } from '../../src/server/club/store/club-file.ts';
import { clubStore } from '../../src/server/club/store/club-store.ts';
import { readRequest } from '../../src/terminal/club/read-request.ts';
import { handClock, overJson, quickSearcher, settle } from './room.ts';

/** A club with no sockets, threads or real time. Opening it again is a restart after a crash. */
export function openClub({ limits = {}, searcher = quickSearcher } = {}) {
  makeClubFile();
  const [clock, log, store] = [handClock(), [], clubStore(openClubFile())];
  store.database.set('synchronous = OFF');
  const pushed = [];
  const pusher = { send: (member, notice) => pushed.push({ to: store.members.nameOf(member), ...notice }) };
  const parts = {
    store,
    clock,
    searcher,
    pusher,
    limits: { ...clubLimits(), ...limits },
    log: (line) => log.push(line),
  };
  const club = new Club(parts, { name: 'Test', isOpen: true, waysIn: (code) => ({ command: code }) });
  onTestFinished(() => club.tables.close());
  /** A member's client, whose messages all pass through JSON. A newcomer's name is taken at once. */
  function enter(name) {
    const source = new LobbySource(club, { code: '', device: name }, () => source.end());
    const lobby = new Lobby(overJson(source), clock.elapsed);
    if (lobby.state.name === null) void lobby.ask('name', { name });
    const news = [];
    lobby.subscribe((event) => event.kind === 'news' && news.push({ id: event.table.id, ...event.news }));
    const at = (kind) => (id) => lobby.ask(kind, { id });
    return Object.assign(lobby, {
      ...{ news, source, end: () => source.end(), goTo: at('go'), mayAbort: at('may-abort') },
      ...Object.fromEntries(['join', 'stand', 'resign', 'abort', 'rematch', 'record'].map((kind) => [kind, at(kind)])),
      history: () => lobby.ask('history', {}),
      ratings: (game) => lobby.ask('ratings', { game }),
      rivals: () => lobby.ask('rivals', {}),
    });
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
  return { club, clock, store, log, pushed, enter, rest, pass, skip, ann: enter('Ann'), ben: enter('Ben') };
}

export const open = async (lobby, text) => lobby.ask('open', readRequest(text));

/** Everyone goes to the table, and is given their seat there. */
export function seatAt(id, ...lobbies) {
  for (const lobby of lobbies) void lobby.goTo(id);
  return lobbies.map(({ sitting }) => sitting.seat);
}

export async function twoAt(text, settings) {
  const world = openClub(settings);
  const id = await open(world.ann, text);
  await world.ben.join(id);
  const seats = seatAt(id, world.ann, world.ben);
  await world.rest();
  return { ...world, id, seats };
}

export function moveIfDue(seat) {
  const [move] = seat.hands.get(seat.own[0]).legal();
  if (move) seat.play(move);
  return move !== undefined;
}
