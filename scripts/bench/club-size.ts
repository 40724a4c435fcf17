import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '../../src/core/match/match.ts';
import { range, times } from '../../src/core/util/lists.ts';
import { grouped } from '../../src/core/util/text.ts';
import { gameNamed } from '../../src/games/catalogue.ts';
import { makeClubFile, openClubFile } from '../../src/server/club/store/club-file.ts';
import { clubStore } from '../../src/server/club/store/club-store.ts';
import { SshGuest } from '../ssh-guest.ts';
import { enrol, nameOf, runClub, waitFor } from './club-process.ts';
import { cpuMsOf, megabytesOf } from './process-use.ts';

const CROWD = { tables: 1000, moves: 600, members: 400, screens: 40, arrivals: 20, apartMs: 1000 };
const SHORT = { pairs: 10, moves: 60_000, readings: 6 };

/** Half of the tables are live, and so wait, and half are played by turns. Gives each member's code. */
function storeTables(home: string): string[] {
  process.env.DOMINOES_HOME = home;
  makeClubFile();
  const { database, members, tables } = clubStore(openClubFile());
  const game = gameNamed('block');
  const options = game.settle({ players: 2, rounds: 200 });
  const match = new Match({ game, options, seed: 'bench', seats: [] });
  while (match.position < CROWD.moves) match.play(match.legal()[0]);
  const codes = database.transaction(() => {
    const ids = times(CROWD.members, (member) => members.add(nameOf(member), undefined, 0));
    for (const table of range(CROWD.tables)) {
      const seats = times(2, (seat) => ({ kind: 'member' as const, member: ids[(2 * table + seat) % ids.length] }));
      const setup = { game: game.id, options, seats, turnMs: table % 2 ? 45_000 : 86_400_000, opener: seats[0].member };
      const id = tables.add(setup, { seed: match.seed, openedAt: Date.now(), rated: true });
      for (const [position, { move }] of match.steps.entries())
        tables.addMove(id, position, { move: game.writeMove(move), byStandIn: 0 });
      tables.update({ ...tables.read(id), turn: match.seatToMove(), moves: match.position });
    }
    return ids.map((id) => members.newCode(id));
  });
  database.checkpoint();
  return codes;
}

/** An arrival's cost has the key exchange in it, and every screen's redrawing, but not what the idle club uses anyway. */
export async function* crowded(home: string): AsyncGenerator<readonly string[]> {
  const codes = storeTables(home);
  const startedAt = performance.now();
  const { child, door, kill } = await runClub(home);
  yield [
    `starting, with ${grouped(CROWD.tables)} tables of ${CROWD.moves} moves: time, and memory`,
    `${(performance.now() - startedAt).toFixed(0)} ms, ${megabytesOf(child.pid).toFixed(0)} MB`,
  ];
  for (const code of codes.slice(0, CROWD.screens)) {
    let hasFrame = false;
    await new SshGuest({ ...door, code }).sitDown({ size: [80, 24] }, (text) => {
      hasFrame ||= text.includes('Here');
    });
    await waitFor(() => hasFrame);
  }
  async function cpuOver(step: (count: number) => Promise<unknown>): Promise<number> {
    await sleep(5000);
    const before = cpuMsOf(child.pid);
    for (const count of range(CROWD.arrivals)) await Promise.all([step(count), sleep(CROWD.apartMs)]);
    await sleep(5000);
    return (cpuMsOf(child.pid) - before) / CROWD.arrivals;
  }
  const idle = await cpuOver(async () => {});
  const busy = await cpuOver((count) => new SshGuest({ ...door, code: codes[CROWD.screens + count] }).sitDown());
  yield [
    `processor time for an arrival then, one a second, with ${CROWD.screens} lobby screens; and for an idle second`,
    `${(busy - idle).toFixed(0)} ms; ${(idle / (1 + 5 / CROWD.arrivals)).toFixed(0)} ms`,
  ];
  await kill();
}

/** Pairs of members in line mode play Kargul, match after match, as fast as they may. */
export async function* shortMatches(home: string): AsyncGenerator<readonly string[]> {
  const { child, door, kill } = await runClub(home, { DOMINOES_LIMITS: 'keysASecond=1000' });
  let moves = 0;
  for (const pair of range(SHORT.pairs)) {
    const guests: SshGuest[] = [];
    for (const seat of [0, 1]) guests.push((await enrol(door, nameOf(2 * pair + seat))).guest);
    for (const [seat, guest] of guests.entries()) {
      let partial = '';
      guest.channel?.on('data', (text: string) => {
        const lines = (partial + text).split('\n');
        [partial, guest.raw] = [lines.pop() ?? '', ''];
        for (const line of lines) {
          if (line === 'Your turn:') moves++;
          if (line === 'Your turn:') guest.type('1\n');
          else if (seat === 0 && line === 'You are in the lobby.') guest.type('new kargul --clock 10m\n');
          else if (/^Table \d+$/.test(line)) guests[1].type(`join ${line.slice(6)}\n`);
        }
      });
    }
    guests[0].type('new kargul --clock 10m\n');
  }
  const sizes: string[] = [];
  for (let wanted = 1000; sizes.length < SHORT.readings; wanted += 1000) {
    await waitFor(() => moves >= wanted);
    if (wanted % (SHORT.moves / SHORT.readings) === 0) sizes.push(megabytesOf(child.pid).toFixed(0));
  }
  yield [`memory after each ${grouped(SHORT.moves / SHORT.readings)} moves of short matches`, `${sizes.join(', ')} MB`];
  await kill();
}
