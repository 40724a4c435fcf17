import { execFile, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { inLines, startClub } from '../support/club.ts';
import { guestOf } from '../support/hosting.ts';
import { run, scratch } from '../support/program.ts';

const greeting = async (door) => (await inLines(door)).raw.split('.')[0];
const NEWCOMER = 'Welcome to The club';
const back = (name) => `Welcome back to The club, ${name}`;

test('a device that came by a personal link stays known, until the owner signs the member out', async () => {
  const { invitation } = await startClub();
  const [laptop, phone, bens] = [freshKey(), freshKey(), freshKey()];
  const ann = await inLines({ ...invitation, key: laptop }, 'Ann');
  await inLines({ ...invitation, key: bens }, 'Ben');
  const [own] = invitationsIn(ann.raw);
  for (const key of [phone, bens]) expect(await greeting({ ...own, key })).toBe(back('Ann'));
  await ann.ask('link', /ssh -p.*\n/);
  const doors = [
    { ...own, key: phone },
    { ...invitation, key: phone },
    { ...own, key: bens },
    { ...invitation, key: bens },
  ];
  expect(await Promise.all(doors.map(greeting))).toEqual(['Ann', 'Ann', 'Ann', 'Ben'].map(back));

  await run('club link Ann');
  await expect(guestOf(doors[0]).signIn()).rejects.toThrow();
  expect(await Promise.all(doors.slice(1).map(greeting))).toEqual([NEWCOMER, back('Ben'), back('Ben')]);
});

test('a removal changes the invitation, for a newcomer who is waiting too, and the others stay members', async () => {
  const { invitation } = await startClub();
  const [anns, bens] = [freshKey(), freshKey()].map((key) => ({ ...invitation, key }));
  await inLines(anns, 'Ann');
  await inLines(bens, 'Ben');
  const waiting = await inLines(invitation);
  const [fresh] = invitationsIn((await run('club remove Ben')).stdout);
  await waiting.hasLeft();
  await expect(guestOf(bens).signIn()).rejects.toThrow();
  expect([await greeting(anns), await greeting(fresh)]).toEqual([back('Ann'), NEWCOMER]);
});

test.skipIf(spawnSync('ssh', ['-V']).error)("OpenSSH is known by whichever of its keys is a member's", async () => {
  const { invitation } = await startClub();
  for (const name of ['a', 'b', 'c']) writeFileSync(scratch(name), freshKey(), { mode: 0o600 });
  const settings = [
    'BatchMode=yes',
    'IdentitiesOnly=yes',
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'LogLevel=INFO',
  ];
  function ssh(keys, input = '', code = invitation.code) {
    const flags = [...settings.flatMap((each) => ['-o', each]), ...keys.flatMap((key) => ['-i', scratch(key)])];
    const words = ['-F', '/dev/null', '-T', '-p', String(invitation.port), ...flags, `${code}@127.0.0.1`];
    return new Promise((done) => execFile('ssh', words, (_, out, errors) => done(out + errors)).stdin.end(input));
  }
  expect(await ssh(['c'], 'name Ann\n')).toContain('Welcome, Ann');
  expect(await ssh(['a', 'b', 'c'])).toContain(back('Ann'));
  expect(await ssh(['a', 'b'])).toContain(NEWCOMER);
  const withOldCode = await ssh(['a', 'c'], '', 'old');
  expect([withOldCode.includes(back('Ann')), withOldCode.includes('wrong or old')]).toEqual([true, false]);
  expect(await ssh(['a', 'b'], '', 'old')).toContain('wrong or old code');
});
