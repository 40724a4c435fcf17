import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/core/util/lists.ts';
import { inColours } from '../../src/terminal/tty/colours.ts';
import { invitationsIn, SshGuest } from '../ssh-guest.ts';
import type { Door } from './club-process.ts';
import { waitFor } from './club-process.ts';
import { cpuMsOf, megabytesOf } from './process-use.ts';
import { PROGRAM } from './speed.ts';

/** No more is on its way once every screen has been quiet this long. */
const QUIET_MS = 60;

export interface Seated {
  readonly guest: SshGuest;
  /** What its line of keys says that Enter does. */
  enter: string;
  lastFrameAt: number;
  /** Since it was last set to 0. */
  firstFrameAt: number;
}

interface Host {
  /** What it printed to invite its guests. */
  readonly invitations: string;
  round(): number;
  megabytes(): number;
  cpuMs(): number;
  close(): void;
}

export async function seatWithScreen(door: Door): Promise<Seated> {
  const seated = { guest: new SshGuest(door), enter: '', lastFrameAt: 0, firstFrameAt: 0 };
  await seated.guest.sitDown({ size: [80, 24] }, (frame) => {
    seated.lastFrameAt = performance.now();
    seated.firstFrameAt ||= seated.lastFrameAt;
    const keyLine = inColours(frame.split('\u001b[24;1H').slice(1).at(-1) ?? '', 0);
    if (keyLine) seated.enter = /enter (play|next)/.exec(keyLine)?.[1] ?? '';
  });
  return seated;
}

/** The built program's host, with no seat of its own, on the loopback address. */
export async function runHost(game: string, count: number): Promise<Host> {
  const home = mkdtempSync(join(tmpdir(), 'dominoes-'));
  const args = `host ${game} --listen 127.0.0.1 --port 0 --web 0 --speed instant --seed bench`.split(' ');
  const seats = range(count).flatMap((seat) => ['--seat', `guest:G${seat + 1}`]);
  const host = spawn(process.execPath, [PROGRAM, ...args, ...seats], { env: { DOMINOES_HOME: home } });
  let [text, round] = ['', 1];
  host.stdout.setEncoding('utf8').on('data', (more: string) => {
    text = (text + more).slice(-2000);
    round = Number([...more.matchAll(/Round (\d+) is over/g)].at(-1)?.[1] ?? round - 1) + 1;
  });
  await waitFor(() => text.includes('fingerprint'));
  return {
    invitations: text,
    round: () => round,
    megabytes: () => megabytesOf(host.pid),
    cpuMs: () => cpuMsOf(host.pid),
    close: () => void host.once('exit', () => rmSync(home, { recursive: true })).kill(),
  };
}

/** Guests at 80x24. */
async function openTable(game: string, count = 7): Promise<Host & { readonly guests: readonly Seated[] }> {
  const host = await runHost(game, count);
  return { ...host, guests: await Promise.all(invitationsIn(host.invitations).map(seatWithScreen)) };
}

/** From a guest's Enter until the last of the other six screens has the move. */
async function latencies(count: number): Promise<{ times: number[]; megabytes: number }> {
  const { guests, megabytes, close } = await openTable('block --rounds 1000');
  const times: number[] = [];
  while (times.length < count) {
    await waitFor(() => guests.every(({ lastFrameAt }) => performance.now() - lastFrameAt > QUIET_MS));
    const readers = guests.filter(({ enter }) => enter === 'next');
    const movers = readers.length > 0 ? readers : guests.filter(({ enter }) => enter === 'play');
    const pressedAt = performance.now();
    for (const { guest } of movers) guest.type('\r');
    await waitFor(() => (readers.length > 0 ? readers : guests).every(({ lastFrameAt }) => lastFrameAt > pressedAt));
    if (readers.length > 0) continue;
    await sleep(QUIET_MS);
    times.push(
      Math.max(...guests.filter((each) => each !== movers[0]).map(({ lastFrameAt }) => lastFrameAt)) - pressedAt,
    );
  }
  const used = megabytes();
  close();
  return { times: times.sort((a, b) => a - b), megabytes: used };
}

/** The host's resident memory after each quarter of a match of short rounds, played as fast as it will go. */
async function memory(rounds: number): Promise<number[]> {
  const { guests, round, megabytes, close } = await openTable(`block --hand 2 --rounds ${rounds}`);
  const samples: number[] = [];
  while (samples.length < 4) {
    const pressedAt = performance.now();
    const asked = guests.filter(({ enter }) => enter === 'play' || enter === 'next');
    for (const { guest } of asked) guest.type('\r');
    await waitFor(
      () => asked.every(({ lastFrameAt }) => lastFrameAt > pressedAt) || performance.now() - pressedAt > 200,
    );
    await sleep(1);
    if (round() > ((samples.length + 1) * rounds) / 4) samples.push(megabytes());
  }
  close();
  return samples;
}

/** The server's processor time for a move, once it has warmed up. Summaries and saves are part of it. */
export async function costInTerminals(guests: readonly Seated[], cpuMs: () => number, count: number): Promise<number> {
  let start = 0;
  for (let moves = -count; moves < count; ) {
    await waitFor(
      () =>
        guests.some(({ enter }) => enter) && guests.every(({ lastFrameAt }) => performance.now() - lastFrameAt > 10),
    );
    const pressedAt = performance.now();
    const readers = guests.filter(({ enter }) => enter === 'next');
    const asked = readers.length > 0 ? readers : guests.filter(({ enter }) => enter === 'play');
    for (const { guest } of asked) guest.type('\r');
    await waitFor(() => asked.every(({ lastFrameAt }) => lastFrameAt > pressedAt));
    if (readers.length === 0 && ++moves === 0) start = cpuMs();
  }
  return (cpuMs() - start) / count;
}

export async function hostsCostInTerminals(count: number): Promise<number> {
  const { guests, cpuMs, close } = await openTable('block --rounds 1000', 4);
  return costInTerminals(guests, cpuMs, count).finally(close);
}

export async function* hosting(): AsyncGenerator<readonly string[]> {
  yield ['hosting', 'measured'];
  yield ['processor time for a move, with four screens', `${(await hostsCostInTerminals(400)).toFixed(1)} ms`];
  const { times, megabytes } = await latencies(300);
  const at = (share: number): string => `${times[Math.floor(share * times.length)].toFixed(0)} ms`;
  yield ['with seven guests, from a key to every other screen: median, and 95th percentile', `${at(0.5)}, ${at(0.95)}`];
  yield ["the host's memory then", `${megabytes.toFixed(0)} MB`];
  yield [
    'after 250, 500, 750 and 1,000 rounds',
    `${(await memory(1000)).map((size) => size.toFixed(0)).join(', ')} MB`,
  ];
}
