import { setTimeout as sleep } from 'node:timers/promises';
import { Lobby } from '../../src/client/lobby.ts';
import { LiveSeat } from '../../src/client/seat/live-seat.ts';
import { range, times } from '../../src/core/util/lists.ts';
import { grouped } from '../../src/core/util/text.ts';
import type { LobbyFeed } from '../../src/room/lobby-messages.ts';
import type { SeatFeed } from '../../src/room/seat-messages.ts';
import { linksIn } from '../page-guest.ts';
import { fullTable } from './club.ts';
import { inTurn, nameOf, runClub, waitFor } from './club-process.ts';
import { costInTerminals, hostsCostInTerminals, runHost } from './hosting.ts';
import { cpuMsOf, megabytesOf } from './process-use.ts';
import { openPage, SeatedPage } from './seated-page.ts';

const MOVES = 400;
/** As long as the terminals are left to settle before each move. */
const BETWEEN_MOVES_MS = 10;
const LOAD = { tables: 250, everyMs: 2000, moves: 20_000 };

async function makeMove(pages: readonly SeatedPage[]): Promise<number | undefined> {
  const mover = pages.find(({ isAsked }) => isAsked);
  return mover?.move(pages.filter((page) => page !== mover));
}

async function costInPages(pages: readonly SeatedPage[], cpuMs: () => number): Promise<number> {
  let start = 0;
  for (let moves = -MOVES; moves < MOVES; await sleep(BETWEEN_MOVES_MS))
    if ((await makeMove(pages)) !== undefined && ++moves === 0) start = cpuMs();
  return (cpuMs() - start) / MOVES;
}

const compared = (pages: number, terminals: number): string =>
  `${pages.toFixed(2)} ms, ${terminals.toFixed(2)} ms: ${(pages / terminals).toFixed(2)}`;

async function* hostsMove(): AsyncGenerator<readonly string[]> {
  const { invitations, cpuMs, close } = await runHost('block --rounds 1000', 4);
  const guests = await Promise.all(linksIn(invitations).slice(0, 4).map(openPage));
  const seats = guests.map(({ feed }) => new LiveSeat(feed as SeatFeed));
  for (const { multiplayer } of seats) multiplayer?.arrive();
  await waitFor(() => seats.every(({ multiplayer }) => multiplayer?.company.started));
  const inPages = await costInPages(
    seats.map((seat) => new SeatedPage(seat)),
    cpuMs,
  ).finally(close);
  yield [
    "a host's processor time for a move: four pages, four terminals, and their ratio",
    compared(inPages, await hostsCostInTerminals(MOVES)),
  ];
}

async function fourMembers(link: string, table: number): Promise<Lobby[]> {
  const pages = await Promise.all(times(4, () => openPage(link)));
  const lobbies = pages.map(({ feed }) => new Lobby(feed as LobbyFeed));
  await Promise.all(lobbies.map((lobby, seat) => lobby.ask('name', { name: nameOf(4 * table + seat) })));
  return lobbies;
}

async function sitDown(lobbies: readonly Lobby[], rounds: number): Promise<SeatedPage[]> {
  const id = await lobbies[0].ask('open', {
    ...{ game: 'block', options: { players: 4, rounds }, turnMs: 600_000 },
    seats: ['me', 'open', 'open', 'open'],
  });
  for (const lobby of lobbies) await Promise.all([lobby.ask('join', { id }), lobby.ask('go', { id })]);
  await waitFor(() => lobbies.every(({ sitting }) => sitting));
  return lobbies.flatMap(({ sitting }) => (sitting ? new SeatedPage(sitting.seat) : []));
}

async function* clubsMove(home: string): AsyncGenerator<readonly string[]> {
  const first = await runClub(home);
  const inPages = await costInPages(await sitDown(await fourMembers(first.link, 0), 200), () =>
    cpuMsOf(first.child.pid),
  );
  await first.kill();
  const { child, door, kill } = await runClub(home);
  const screens = await fullTable(door, 1);
  for (const { guest } of screens) guest.type('pp');
  const inTerminals = await costInTerminals(screens, () => cpuMsOf(child.pid), MOVES).finally(kill);
  yield ['the same for a club', compared(inPages, inTerminals)];
}

/** Each table's first match has from one round to ten, so that matches end and begin all through the run. */
async function* load(home: string): AsyncGenerator<readonly string[]> {
  const { child, link, kill } = await runClub(home);
  const tables: { lobbies: Lobby[]; pages: SeatedPage[] }[] = [];
  for (const table of range(LOAD.tables)) {
    const lobbies = await fourMembers(link, table);
    tables.push({ lobbies, pages: await sitDown(lobbies, 1 + (table % 10)) });
  }
  const latencies: number[] = [];
  let matches = 0;
  const [cpuBefore, startedAt] = [cpuMsOf(child.pid), performance.now()];
  const playing = tables.map(async (table, index) => {
    for (await sleep((index * LOAD.everyMs) / LOAD.tables); latencies.length < LOAD.moves; ) {
      const [latency] = await Promise.all([makeMove(table.pages), sleep(LOAD.everyMs)]);
      if (latency !== undefined) latencies.push(latency);
      if (!table.pages[0].seat.publicView.over) continue;
      matches++;
      table.pages = await sitDown(table.lobbies, 10);
    }
  });
  await Promise.all(playing);
  const busy = (cpuMsOf(child.pid) - cpuBefore) / (performance.now() - startedAt);
  latencies.sort((a, b) => a - b);
  const at = (share: number): string => `${latencies[Math.floor(share * latencies.length)].toFixed(0)} ms`;
  yield [
    `${grouped(4 * LOAD.tables)} pages at ${LOAD.tables} tables, from a tap to the other pages: median, and 95th percentile`,
    `${at(0.5)}, ${at(0.95)}`,
  ];
  yield ['moves made, and matches that ended and began', `${grouped(latencies.length)}, ${matches}`];
  yield ['the share of one core used meanwhile', `${(100 * busy).toFixed(0)}%`];
  yield ['the most memory used', `${megabytesOf(child.pid, 'VmHWM').toFixed(0)} MB`];
  await kill();
}

export async function* pageServer(): AsyncGenerator<readonly string[]> {
  yield ['serving pages', 'measured'];
  yield* inTurn(hostsMove, clubsMove, load);
}
