import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '../../src/core/match/match.ts';
import { rngFor } from '../../src/core/match/move-rng.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { range, times } from '../../src/core/util/lists.ts';
import { grouped } from '../../src/core/util/text.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { makeClubFile, openClubFile } from '../../src/server/club/store/club-file.ts';
import { clubStore } from '../../src/server/club/store/club-store.ts';
import { SshGuest } from '../ssh-guest.ts';
import { ask, type Door, enrol, inTurn, nameOf, runClub } from './club-process.ts';
import { crowded, shortMatches } from './club-size.ts';
import { type Seated, seatWithScreen } from './hosting.ts';
import { cpuMsOf, megabytesOf } from './process-use.ts';
import { median } from './speed.ts';

const LOAD = { tables: 50, everyMs: 2000, timedMoves: 2000, moves: 20_000 };
const STORED = { matches: 100_000, members: 200 };
const KILLS = 200;

export async function fullTable(door: Door, table: number): Promise<Seated[]> {
  const members = await Promise.all(times(4, (seat) => enrol(door, nameOf(4 * table + seat))));
  const opened = await ask(
    members[0].guest,
    `new block --rounds 200 --clock 10m --seat me${' --seat open'.repeat(3)}`,
    /Table \d+/,
  );
  for (const { guest } of members.slice(1)) await ask(guest, `join ${opened.split(' ')[1]}`, /You have a seat/);
  for (const { guest } of members) guest.client.end();
  return Promise.all(members.map(({ own }) => seatWithScreen(own)));
}

/** The first moves are timed, at the stated pace. The rest are for the memory, and come as fast as they can. */
async function* load(home: string): AsyncGenerator<readonly string[]> {
  const { child, door, kill } = await runClub(home);
  const tables: Seated[][] = [];
  for (const table of range(LOAD.tables)) tables.push(await fullTable(door, table));
  const latencies: number[] = [];
  let moves = 0;

  async function playUntil(last: number, everyMs: number, seats: readonly Seated[], table: number): Promise<void> {
    for (await sleep((table * everyMs) / LOAD.tables); moves < last; ) {
      const readers = seats.filter(({ enter }) => enter === 'next');
      const mover = readers.length > 0 ? undefined : seats.find(({ enter }) => enter === 'play');
      const pressedAt = performance.now();
      for (const seated of seats) seated.firstFrameAt = 0;
      for (const seated of mover ? [mover] : readers) {
        seated.enter = '';
        seated.guest.type('\r');
      }
      await sleep(everyMs);
      if (!mover) continue;
      moves++;
      const others = seats.filter((seated) => seated !== mover);
      latencies.push(Math.max(...others.map(({ firstFrameAt }) => firstFrameAt || performance.now())) - pressedAt);
    }
  }

  const cpuBefore = cpuMsOf(child.pid);
  await Promise.all(tables.map((seats, table) => playUntil(LOAD.timedMoves, LOAD.everyMs, seats, table)));
  const timed = latencies.toSorted((a, b) => a - b);
  const at = (share: number): string => `${timed[Math.floor(share * timed.length)].toFixed(0)} ms`;
  yield [
    '200 screens at 50 tables, from a key to the other screens: median, and 95th percentile',
    `${at(0.5)}, ${at(0.95)}`,
  ];
  yield ['processor time for a move, at that pace', `${((cpuMsOf(child.pid) - cpuBefore) / moves).toFixed(1)} ms`];

  for (const { guest } of tables.flat()) guest.type('pp');
  const sizes = [megabytesOf(child.pid)];
  const [cpuWarm, movesWarm] = [cpuMsOf(child.pid), moves];
  for (const quarter of [1, 2, 3, 4]) {
    await Promise.all(
      tables.map((seats, table) => playUntil((quarter * LOAD.moves) / 4, LOAD.everyMs / 4, seats, table)),
    );
    sizes.push(megabytesOf(child.pid));
  }
  yield ['the same at four times the pace', `${((cpuMsOf(child.pid) - cpuWarm) / (moves - movesWarm)).toFixed(1)} ms`];
  yield [
    'memory after 2,000, 5,000, 10,000, 15,000 and 20,000 moves',
    `${sizes.map((size) => size.toFixed(0)).join(', ')} MB`,
  ];
  await kill();
}

/** One match of Block is stored over and over, with members drawn at random. Gives the first member's code. */
function storeMatches(home: string): string {
  process.env.DOMINOES_HOME = home;
  makeClubFile();
  const { database, members, results } = clubStore(openClubFile());
  const ids = times(STORED.members, (member) => members.add(nameOf(member), undefined, 0));
  const game = gameNamed('block');
  const match = new Match({
    game,
    options: game.settle({}),
    seed: 'bench',
    seats: fillSeats(
      times(4, () => ({ player: 'human' })),
      4,
    ),
  });
  while (!match.over) match.play(match.legal()[0]);
  const rng = rngFor(1, 0, 0);
  database.transaction(() => {
    for (let id = 1; id <= STORED.matches; id++) {
      const first = rng(ids.length);
      const seated = times(4, (seat) => ids[(first + seat) % ids.length]);
      results.add({ id, match, members: seated, left: [], rated: true, turnMs: 45_000, at: id });
    }
  });
  database.checkpoint();
  return members.newCode(ids[0]);
}

async function* stored(home: string): AsyncGenerator<readonly string[]> {
  const code = storeMatches(home);
  const startedAt = performance.now();
  const { door, kill } = await runClub(home);
  yield [
    `starting, with ${grouped(STORED.matches)} stored matches`,
    `${(performance.now() - startedAt).toFixed(0)} ms`,
  ];
  const guest = await new SshGuest({ ...door, code }).sitDown();
  for (const line of ['tables --json', 'ratings block --json', 'history --json']) {
    const taken: number[] = [];
    while (taken.length < 21) {
      const askedAt = performance.now();
      await ask(guest, line);
      taken.push(performance.now() - askedAt);
    }
    yield [
      `\`${line}\` then: median, and longest`,
      `${median(taken).toFixed(0)} ms, ${Math.max(...taken).toFixed(0)} ms`,
    ];
  }
  await kill();
}

/** Two members play Kargul at random, match after match, and note every tile that they are told of. */
async function* kills(home: string): AsyncGenerator<readonly string[]> {
  const rng = rngFor(2, 0, 0);
  const told = new Map<number, Set<string>>();
  let club = await runClub(home);
  const doors = [await enrol(club.door, 'Ann'), await enrol(club.door, 'Ben')].map(({ own }) => own);
  let lost = 0;
  for (let kill = 0; ; kill++) {
    const auditor = await new SshGuest({ ...doors[0], port: club.door.port }).sitDown();
    const [going] = JSON.parse(await ask(auditor, 'tables --json')).tables;
    if (going && going.moves < (told.get(going.id)?.size ?? 0)) lost++;
    if (kill === KILLS) {
      const { matches } = JSON.parse(await ask(auditor, 'history --json'));
      const { ratings } = JSON.parse(await ask(auditor, 'ratings kargul --json'));
      for (const [id, tiles] of told) {
        if (id === going?.id) continue;
        const { moves = [] } = JSON.parse(
          (await ask(auditor, `record ${id}`, /^(\{.*\}|Sorry.*)\n/m)).replace(/^Sorry.*/, '{}'),
        );
        const played = moves.map((move: string) => [...(move.match(/\d/g) ?? [])].sort().reverse().join('-'));
        lost += [...tiles].filter((tile) => !played.includes(tile)).length;
      }
      const seen = [...told.values()].reduce((total, { size }) => total + size, 0);
      yield [`${KILLS} kills in play: moves shown, and lost`, `${grouped(seen)}, ${lost}`];
      yield [
        'matches finished, and times that each member was rated',
        `${matches.length}; ${ratings.map(({ played }: { played: number }) => played).join(', ')}`,
      ];
      await club.kill();
      return;
    }

    let table: number = going?.id ?? 0;
    const guests = doors.map((door) => new SshGuest({ ...door, port: club.door.port }));
    const partial = ['', ''];
    const at = [table, table];
    function hear(seat: number, line: string): void {
      const tile = /played (\d-\d)/.exec(line)?.[1];
      if (tile) told.set(at[seat], (told.get(at[seat]) ?? new Set<string>()).add(tile));
      if (line === 'Your turn:' || line.includes('No move has that number'))
        guests[seat].type(`${1 + rng(line.startsWith('Your') ? 3 : 1)}\n`);
      if (seat === 0 && line === 'You are in the lobby.') guests[0].type('new kargul --clock 10m\n');
      if (/^Table \d+$/.test(line)) {
        table = at[0] = Number(line.slice(6));
        guests[1].type(`join ${table}\n`);
      }
      if (line.startsWith('You have a seat')) at[seat] = table;
    }
    for (const [seat, guest] of guests.entries()) {
      await guest.sitDown({}, (text) => {
        const lines = (partial[seat] + text).split('\n');
        partial[seat] = lines.pop() ?? '';
        for (const line of lines) hear(seat, line);
      });
    }
    if (going) for (const guest of guests) guest.type(`join ${table}\n`);
    else guests[0].type('new kargul --clock 10m\n');
    await sleep(10 + rng(150));
    await club.kill();
    club = await runClub(home);
  }
}

export async function* club(): AsyncGenerator<readonly string[]> {
  yield ['the club', 'measured'];
  yield* inTurn(kills, stored, load);
}

export async function* clubSize(): AsyncGenerator<readonly string[]> {
  yield ['a large club', 'measured'];
  yield* inTurn(crowded, shortMatches);
}
