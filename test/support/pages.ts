import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cookieFrom, PageGuest } from '../../scripts/page-guest.ts';
import { Lobby } from '../../src/client/lobby.ts';
import { LiveSeat } from '../../src/client/seat/live-seat.ts';
import { readJson, until } from './program.ts';

export function codesPath() {
  const home = process.env.DOMINOES_HOME;
  return join(
    home,
    readdirSync(home).find((name) => name.endsWith('.codes')),
  );
}

export const savedCodes = () => readJson(codesPath());

/** A page with no browser. `texts` is all that it has been sent. */
export function pageAt(link, cookie = '') {
  const page = Object.assign(new PageGuest(link, cookie), {
    texts: [],
    heard: (kind) => page.texts.map((text) => JSON.parse(text)).filter((message) => message.kind === kind),
    async goodbye() {
      await until(() => page.closed);
      return page.heard('goodbye').at(-1);
    },
    /** Sends a command by hand, past the page's own feed, and gives its reply. */
    async request(id, command) {
      const replies = () => page.heard('reply').filter((reply) => reply.id === id);
      const { length } = replies();
      page.send({ kind: 'command', id, command });
      await until(() => replies().length > length);
      return replies().at(-1).reply;
    },
  });
  page.onText = (text) => page.texts.push(text);
  onTestFinished(() => page.webSocket?.terminate());
  return page;
}

/** A guest who has arrived in their `seat`. */
export async function guestAt(link, cookie = '', hello = {}) {
  const page = pageAt(link, cookie);
  await page.connect(hello);
  page.seat = new LiveSeat(page.feed);
  page.seat.multiplayer.arrive();
  await page.seat.settled();
  return page;
}

/** A browser in the club's `lobby`. With a name, it becomes a member. */
export async function memberAt(link, name = undefined, cookie = undefined) {
  const kept = cookie ?? (await cookieFrom(link));
  const page = Object.assign(pageAt(link, kept), { cookie: kept });
  await page.connect();
  page.lobby = new Lobby(page.feed);
  if (name) await page.lobby.ask('name', { name });
  return page;
}

/** Each seat makes its first legal move whenever it is its turn, until the match is over for all of them. */
export async function playToTheEnd(...seats) {
  for (const seat of seats) seat.advance(null);
  await until(() => {
    for (const seat of seats) {
      const [move] = seat.publicView.legal();
      if (move && !seat.saving) seat.play(move);
    }
    return seats.every(({ publicView }) => publicView.over);
  });
}
