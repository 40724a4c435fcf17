import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { Database } from '../../src/club/store/database.ts';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { CHROMIUM, playByTouch, startBrowser, tabAt } from '../support/browser.ts';
import { inLines, startClub } from '../support/club.ts';
import { guestOf, join, playOut, TABLE } from '../support/hosting.ts';
import { run, scratch, until } from '../support/program.ts';

const home = (name = '') => joinPath(process.env.DOMINOES_HOME, name);
const MANY_MOVES = '1\n'.repeat(30);

test('after kill -9 the same invitation and keys bring everyone back to the same match, which is rated once', async () => {
  const [annKey, benKey] = [freshKey(), freshKey()];
  const first = await startClub();
  const ann = await inLines({ ...first.invitation, key: annKey }, 'Ann');
  const ben = await inLines({ ...first.invitation, key: benKey }, 'Ben');
  expect(await ann.ask('new kargul')).toBe('Table 1\n');
  ben.type('join 1\n1\n');
  await ann.ask('1\n1', /Ben played[\s\S]*Ann played/);
  const { tables } = await ann.json('tables --json');
  expect(tables).toMatchObject([{ id: 1, game: 'kargul', seats: ['Ann', 'Ben'], turn: 2, moves: 3 }]);
  expect(await run('club --port 0')).toMatchObject({ code: 1, stderr: expect.stringContaining('already running') });
  await first.kill();

  const second = await startClub();
  expect(second.invitation).toEqual(first.invitation);
  const members = await Promise.all([annKey, benKey].map((key) => inLines({ ...second.invitation, key })));
  expect(await members[0].json('tables --json')).toEqual({ tables });
  for (const member of members)
    member.channel.end(`join 1\n${MANY_MOVES}ratings kargul --json\nhistory --json\nrecord 1\n`);
  await Promise.all(members.map((member) => member.hasLeft()));
  const [{ ratings }, { matches }, record] = members[1].raw.match(/^\{.*/gm).map((line) => JSON.parse(line));
  expect(ratings.map(({ played }) => played)).toEqual([1, 1]);
  expect(matches).toEqual([{ id: 1, game: 'kargul', seats: ['Ann', 'Ben'], winners: record.result.winners }]);
  expect(members.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  for (const secret of [record.seed, first.invitation.code])
    expect(first.seen.stderr + second.seen.stderr).not.toContain(secret);
});

test("a member's public key with another's signature opens nothing", async () => {
  const { invitation } = await startClub();
  const key = freshKey();
  await inLines({ ...invitation, key }, 'Ann');
  const forged = Object.assign(ssh2.utils.parseKey(freshKey()), {
    getPublicSSH: () => ssh2.utils.parseKey(key).getPublicSSH(),
  });
  const { client, socket } = guestOf(invitation);
  const outcome = new Promise((settle) =>
    client.on('ready', () => settle('let in')).on('error', () => settle('refused')),
  );
  client.connect({
    sock: socket,
    username: invitation.code,
    authHandler: [{ type: 'publickey', username: invitation.code, key: forged }],
  });
  expect(await outcome).toBe('refused');
});

test('a personal code is stored hashed, replaces the last, and ends when its member is removed', async () => {
  const { invitation } = await startClub();
  const ann = await inLines(invitation, 'Ann');
  const [old] = invitationsIn(await ann.ask('link', /ssh -p.*\n/));
  const [fresh] = invitationsIn((await run('club link ann')).stdout);
  await expect(guestOf(old).signIn()).rejects.toThrow();
  const elsewhere = await inLines(fresh);
  expect(elsewhere.raw).toContain('Welcome back to The club, Ann');
  for (const name of readdirSync(home())) {
    expect(readFileSync(home(name), 'latin1')).not.toContain(fresh.code);
    expect(statSync(home(name)).mode & 0o077).toBe(0);
  }
  expect((await run('club members')).stdout).toMatch(/^Ann /m);
  expect((await run('club remove Ann')).code).toBe(0);
  await Promise.all([ann, elsewhere].map((member) => member.hasLeft()));
  expect(ann.raw).toContain('has removed you');
  await expect(guestOf(fresh).signIn()).rejects.toThrow();
  expect((await run('club remove Ann')).code).toBe(1);
});

test('--new-codes ends the invitation but not a membership, and --open needs no code', async () => {
  const key = freshKey();
  const first = await startClub();
  await inLines({ ...first.invitation, key }, 'Ann');
  await first.kill();
  const second = await startClub('--new-codes');
  await expect(guestOf(first.invitation).signIn()).rejects.toThrow();
  expect((await inLines({ ...first.invitation, key })).raw).toContain('Ann');
  await second.kill();
  await inLines({ ...(await startClub('--open')).invitation, code: 'anything' }, 'Ben');
});

test('a backup that is made while the club runs is a whole club, with the same host key', async () => {
  const club = await startClub('--name Friday');
  await (await inLines(club.invitation, 'Ann')).ask('new block');
  for (const _twice of [1, 2]) expect((await run('club backup copy.db')).code).toBe(0);
  expect((await run(`club backup ${home('club.db')}`)).code).toBe(1);
  mkdirSync(scratch('other'));
  copyFileSync(scratch('copy.db'), scratch('other/club.db'));
  const copy = await startClub('', { DOMINOES_HOME: scratch('other') });
  expect(copy.seen.stdout.replace(/-p \d+/, '')).toBe(club.seen.stdout.replace(/-p \d+/, ''));
  expect((await (await inLines(copy.invitation, 'Ben')).json('tables --json')).tables).toHaveLength(1);
});

test('a club that schema 1 stored opens whole, and a later schema is refused', async () => {
  mkdirSync(home());
  copyFileSync('test/fixtures/club-1/club.db', home('club.db'));
  const { code, ...expected } = JSON.parse(readFileSync('test/fixtures/club-1/expected.json', 'utf8'));
  const club = await startClub();
  const ann = await inLines({ ...club.invitation, code });
  for (const [line, answer] of Object.entries(expected)) expect(await ann.json(line)).toMatchObject(answer);
  await club.kill();
  Database.open(0).run('PRAGMA user_version = 99');
  expect(await run('club members')).toMatchObject({ code: 1, stderr: expect.stringContaining('upgrade dominoes') });
});

test('a newcomer plays a bot with one key, comes back to the seat, and has the match in their history', async () => {
  const { invitation } = await startClub();
  const me = { ...invitation, key: freshKey() };
  const first = await join(me, TABLE);
  first.type('Quique\r');
  await first.shows('Play Canton against a bot');
  first.type('\r');
  await first.shows(/Canton.*hash \w{8}/);
  first.type('q');
  await first.hasLeft();
  await (await join(me, TABLE)).shows(/Canton.*hash \w{8}/);

  await (await inLines(me)).ask(`new kargul --seat me --seat easy\n${MANY_MOVES}`, /in the lobby/);
  const again = await join(me, TABLE);
  await again.shows('esc lobby');
  again.type('\u001b');
  await again.shows('Here: ');
  again.type('h');
  await again.shows(/Kargul +(won|lost|drew)/);
  again.type('\r');
  await again.shows('Replay: move 0');
});

test.skipIf(!CHROMIUM)(
  'a phone and a terminal meet, play by touch, are rated and agree to a rematch',
  async ({ onTestFinished }) => {
    const { invitation, link } = await startClub('--web 0');
    const browser = await startBrowser();
    onTestFinished(() => browser.close());
    const me = { ...invitation, key: freshKey() };
    await (await inLines(me, 'Ann')).ask('new block --players 2 --hand 2 --rounds 1');
    const cy = await tabAt(browser, link);
    await cy.fill('Cy');
    await cy.shows('Block: Ann, open');
    await cy.page.reload();
    await cy.shows(/you are Cy[\s\S]*sit down/);
    await cy.press('enter');
    await cy.shows('hash');
    const ann = await join(me, TABLE);
    await Promise.all([playByTouch(cy, 'rematch'), playOut([ann])]);
    await cy.shows(/Ratings: Ann 1\d+ .*Cy 1\d+/);
    ann.type('n');
    await cy.press('n');
    await until(() => [ann, cy].every(({ screen }) => /hash \w{8}/.test(screen)));
  },
);
