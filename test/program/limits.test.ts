import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { rngFor } from '../../src/core/match/move-rng.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { WrongCodes } from '../../src/server/wrong-codes.ts';
import { m } from '../../src/terminal/help/messages.en.ts';
import { guestOf, hostInLines, join, playOut, TABLE } from '../support/hosting.ts';

import { ALWAYS_FIRST, until } from '../support/program.ts';

/** The built program, with its limits made small. Ann is already seated, and must stay so. */
async function table(limits = {}) {
  const DOMINOES_LIMITS = String(new URLSearchParams(limits)).replaceAll('&', ',');
  const { invitations, seen } = await hostInLines('kargul --seed 1 --seat guest:Ann --seat guest:Ben', {
    DOMINOES_LIMITS,
  });
  const [forAnn, invitation] = invitations;
  const ann = await join(forAnn);

  async function expectPlayToGoOn() {
    for (const guest of [ann, await join(invitation)]) guest.type('1\n'.repeat(30));
    await ann.hasLeft();
    expect([ann.raw, ann.exitCode, seen.stderr]).toEqual([expect.stringContaining('Seed: 1'), 0, '']);
  }
  const presence = () => [...seen.stdout.matchAll(/Ben is (here|away)/g)].at(-1)?.[1] ?? 'expected';
  return { invitation, expectPlayToGoOn, presence };
}

function idler({ port }) {
  const socket = connect(port, '127.0.0.1')
    .on('error', () => {})
    .resume();
  onTestFinished(() => void socket.destroy());
  return socket;
}

test('a wrong code is refused, with what is wrong and whom to ask', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table();
  const stranger = guestOf({ ...invitation, code: `${invitation.code}x` });
  const banner = once(stranger.client, 'banner');
  await expect(stranger.signIn()).rejects.toThrow();
  expect((await banner)[0]).toMatch(/wrong or old code: ask the host/);
  expect(presence()).toBe('expected');
  await expectPlayToGoOn();
});

test('repeated wrong codes are slowed, for that address alone', () => {
  const codes = new WrongCodes(LIMITS);
  expect(Array.from({ length: 8 }, () => codes.count('a'))).toEqual([0, 250, 500, 1000, 2000, 4000, 5000, 5000]);
  expect(codes.count('b')).toBe(0);
});

test("a stranger's wrong codes do not hold up a guest at the same address", async () => {
  const { invitation, expectPlayToGoOn } = await table({ firstDelayMs: 100_000, longestDelayMs: 100_000 });
  await expect(guestOf({ ...invitation, code: 'wrong' }).signIn()).rejects.toThrow();
  await expectPlayToGoOn();
});

test('a client that begins with a public key is let in by its code', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table();
  await join({ ...invitation, key: freshKey() });
  await until(() => presence() === 'here');
  await expectPlayToGoOn();
});

test('a drop at any point before the shell troubles nobody', async () => {
  const { invitation, expectPlayToGoOn } = await table();
  for (const hangUp of ['destroy', 'resetAndDestroy', 'end']) {
    for (const steps of [0, 1]) {
      const guest = await guestOf(invitation).signIn();
      if (steps > 0) await new Promise((done) => guest.client.subsys('none', done));
      guest.client.exec('true', () => {});
      guest.socket[hangUp]();
      await guest.hasLeft();
    }
  }
  await expectPlayToGoOn();
});

test("a guest in a phone's small window is offered line mode by a key", async () => {
  const { invitation } = await table();
  const guest = await join(invitation, { size: [46, 19] });
  await guest.shows(/46x19.*press\s+l\s/s);
  guest.type('l');
  await guest.shows('You are Ben.');
});

test('commands, sftp, forwarding and a second session are refused', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table();
  for (const ask of [
    (client, done) => client.exec('true', done),
    (client, done) => client.sftp(done),
    (client, done) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', invitation.port, done),
    (client, done) => client.forwardIn('127.0.0.1', 0, done),
    (client, done) => client.shell({}, { x11: true }, done),
  ]) {
    const { client } = await guestOf(invitation).signIn();
    expect(await new Promise((done) => ask(client, done))).toBeInstanceOf(Error);
  }
  expect(presence()).toBe('expected');
  const { client } = await join(invitation);
  expect(await new Promise((done) => client.shell(false, done))).toBeInstanceOf(Error);
  await expectPlayToGoOn();
});

test('a connection that takes no seat in time is closed, signed in or not', async () => {
  const { invitation, expectPlayToGoOn } = await table({ signInMs: 1500 });
  const [silent, shellLess] = [idler(invitation), await guestOf(invitation).signIn()];
  await until(() => silent.closed && shellLess.closed);
  await expectPlayToGoOn();
});

test.each([{ waiting: 3 }, { waitingFromOneAddress: 3 }])(
  'idle connections push one another out, and never a guest: %j',
  async (limit) => {
    const { invitation, expectPlayToGoOn } = await table({ ...limit, signInMs: 100_000 });
    const idlers = Array.from({ length: 8 }, () => idler(invitation));
    await until(() => idlers.filter(({ closed }) => closed).length === 5);
    await expectPlayToGoOn();
  },
);

test('a connection that talks too much before it has a seat is closed', async () => {
  const { invitation, expectPlayToGoOn } = await table({ signInMs: 100_000 });
  const guest = await guestOf(invitation).signIn();
  guest.client.forwardIn('x'.repeat(30_000), 0, () => {});
  guest.client.forwardIn('x'.repeat(30_000), 0, () => {});
  guest.client.forwardIn('x'.repeat(30_000), 0, () => {});
  await guest.hasLeft();
  await expectPlayToGoOn();
});

test('a huge window is drawn no larger than the limit', async () => {
  const { invitation, expectPlayToGoOn } = await table();
  const guest = await join(invitation, { size: [4_000_000_000, 4_000_000_000] });
  await guest.shows("Ann's turn");
  expect(Math.max(...guest.screen.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(LIMITS.columns);
  guest.channel.setWindow(10, 40, 0, 0);
  await guest.shows('This window is 40x10');
  await expectPlayToGoOn();
});

test('a line that is too long is refused, and the next is read', async () => {
  const { invitations } = await hostInLines('kargul --seat guest:Ann');
  const guest = await join(invitations[0]);
  guest.type(`1${' '.repeat(200_000)}\n1\n`);
  await guest.shows(/over 1,000 characters\.\nAnn played/);
});

test('keys beyond the rate are dropped, but q still leaves', async () => {
  const { invitation, expectPlayToGoOn } = await table({ keysASecond: 5, keysInABurst: 3 });
  const guest = await join(invitation, TABLE);
  await guest.shows("Ann's turn");
  guest.type('xxp?');
  await guest.shows('Pace: slow');
  guest.type('q');
  await guest.hasLeft();
  expect(guest.raw).not.toContain(english(m.title({ game: 'Kargul' })));
  await expectPlayToGoOn();
});

test('bytes beyond the rate are not read', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table({ bytesASecond: 10, bytesInABurst: 20_000 });
  const guest = await join(invitation, TABLE);
  await guest.shows("Ann's turn");
  await new Promise((sent) => guest.channel.write(`${'\u0000'.repeat(500_000)}q`, sent));
  expect(presence()).toBe('here');
  await expectPlayToGoOn();
  // Had the q been read, the guest would have left by it before their seat was taken over.
  await guest.shows('newer connection');
});

test('a guest who takes none of their output is cut off', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table({ unsentBytes: 50_000, keysInABurst: 100_000 });
  const guest = await join(invitation, TABLE);
  await guest.shows("Ann's turn");
  guest.channel.pause();
  guest.type('\u000c'.repeat(5000));
  await until(() => presence() === 'away');
  await expectPlayToGoOn();
});

test('a guest who sends past their window is cut off', async () => {
  const { invitation, expectPlayToGoOn, presence } = await table({ unreadBytes: 100_000 });
  (await join(invitation)).type('1\n'.repeat(300_000));
  await until(() => presence() === 'away');
  await expectPlayToGoOn();
});

test('seeded random bytes, in a shell or in place of SSH, trouble nobody while another guest plays on', async () => {
  const { invitations, child, seen } = await hostInLines('canton --rounds 1 --seat guest:Ann --seat guest');
  const rng = rngFor(2026, 0, 0);
  const noise = (count) => Buffer.from(Array.from({ length: count }, () => rng(256)));
  const ann = await join(invitations[0], TABLE);

  for (let visit = 0; visit < 12; visit++) {
    idler(invitations[1]).end(Buffer.concat([Buffer.from(visit % 2 ? 'SSH-2.0-x\r\n' : ''), noise(2000)]));
    const noisy = await join(invitations[1], [TABLE, {}, { ...TABLE, term: 'dumb' }][visit % 3]);
    // Without the keys that leave, the rest have time to do their worst.
    noisy.type(noise(3000).map((byte) => (visit < 9 && [3, 81, 113].includes(byte) ? 13 : byte)));
    ann.type('\r');
    await until(
      () => noisy.closed || noisy.raw.length > 100,
      () => `an answer on visit ${visit}, after ${JSON.stringify(noisy.raw)}`,
    );
    if (visit % 2) noisy.socket.resetAndDestroy();
  }
  (await join(invitations[1])).type(ALWAYS_FIRST);
  await playOut([ann]);
  expect([child.exitCode, seen.stderr, ann.closed]).toEqual([null, '', false]);
  expect(seen.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
