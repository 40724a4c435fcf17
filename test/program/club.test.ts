import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { Database } from '../../src/server/club/store/database.ts';
import { freshKey } from '../../src/server/ssh/host-key.ts';
import { inLines, startClub } from '../support/club.ts';
import { guestOf, join, TABLE } from '../support/hosting.ts';
import { run, scratch, writeJson } from '../support/program.ts';

const home = (name = '') => joinPath(process.env.DOMINOES_HOME, name);
const MANY_MOVES = '1\n'.repeat(30);

test('after kill -9 the same invitation and keys bring everyone back to the same match, which is rated once', async () => {
  const [annKey, benKey] = [freshKey(), freshKey()];
  const first = await startClub();
  const ann = await inLines({ ...first.invitation, key: annKey }, 'Ann');
  const ben = await inLines({ ...first.invitation, key: benKey }, 'Ben');
  expect(await ann.ask('new kargul')).toBe('Table 1\n');
  ben.type('join 1\n1\n');
  await ann.ask('1\n1', /Ben (played|passed)[\s\S]*Ann (played|passed)/);
  const { tables } = await ann.json('tables --json');
  expect(tables).toMatchObject([{ id: 1, game: 'kargul', seats: ['Ann', 'Ben'], turn: 2, moves: 3 }]);
  expect(await run('club --port 0')).toMatchObject({ code: 1, stderr: expect.stringContaining('already running') });
  await first.kill();

  const second = await startClub();
  expect(second.invitation).toEqual(first.invitation);
  const members = await Promise.all([annKey, benKey].map((key) => inLines({ ...second.invitation, key })));
  expect(await members[0].json('tables --json')).toEqual({ tables: [{ ...tables[0], waiting: true }] });
  for (const member of members)
    member.channel.end(`join 1\n${MANY_MOVES}ratings kargul --json\nhistory --json\nrecord 1\n`);
  await Promise.all(members.map((member) => member.hasLeft()));
  const [{ ratings }, { matches }, record] = members[1].raw.match(/^\{.*/gm).map((line) => JSON.parse(line));
  expect(ratings.map(({ played }) => played)).toEqual([1, 1]);
  expect(matches).toEqual([
    { id: 1, game: 'kargul', seats: ['Ann', 'Ben'], winners: record.result.winners, left: [], rated: true },
  ]);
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
  await ann.hasLeft();
  await expect(guestOf(old).signIn()).rejects.toThrow();
  const elsewhere = await inLines(fresh);
  expect(elsewhere.raw).toContain('Welcome back to The club, Ann');
  for (const name of readdirSync(home())) {
    expect(readFileSync(home(name), 'latin1')).not.toContain(fresh.code);
    expect(statSync(home(name)).mode & 0o077).toBe(0);
  }
  expect((await run('club members')).stdout).toMatch(/^Ann /m);
  expect((await run('club remove Ann')).code).toBe(0);
  await elsewhere.hasLeft();
  expect([ann.raw, elsewhere.raw]).toEqual(
    ['signed you out', 'has removed you'].map((text) => expect.stringContaining(text)),
  );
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
  expect(copy.seen.stdout.replace(/-p \d+/, '')).toBe(
    club.seen.stdout.replace(/-p \d+|, as a new club with no members/g, ''),
  );
  expect((await (await inLines(copy.invitation, 'Ben')).json('tables --json')).tables).toHaveLength(1);
});

test('a club that schema 1 stored opens whole, and a later schema is refused', async () => {
  mkdirSync(home());
  copyFileSync('test/fixtures/club-1/club.db', home('club.db'));
  const { code, ...expected } = JSON.parse(readFileSync('test/fixtures/club-1/expected.json', 'utf8'));
  const club = await startClub();
  const ann = await inLines({ ...club.invitation, code });
  for (const [line, answer] of Object.entries(expected)) expect(await ann.json(line)).toMatchObject(answer);
  expect((await ann.json('history --json')).matches).toMatchObject([{ left: [], rated: true }]);
  expect(await ann.ask('rematch 1')).toBe('Table 4\n');
  await club.kill();
  new Database(home('club.db')).set('user_version = 99');
  expect(await run('club members')).toMatchObject({ code: 1, stderr: expect.stringContaining('upgrade dominoes') });
});

test('out of turn, a line that is no move is refused at once, and so are slips', async () => {
  const { invitation } = await startClub();
  const [ann, ben] = [await inLines(invitation, 'Ann'), await inLines(invitation, 'Ben')];
  for (const word of ['join', 'start', 'stand', 'resign', 'abort', 'rematch', 'watch x'])
    expect(await ben.ask(word)).toMatch(/^Sorry, [a-z]+ (needs a table's number, as in: [a-z]+ 3|is for a table)/);
  await ann.ask('new kargul —clock 1d');
  await ben.ask('join 1', /help, leave or quit/);
  await ann.shows('Your turn');
  expect(await ben.ask('tabels\nwho', /^Sorry.*\nHere.*/m)).toMatch(/"tabels" is not a command.*\nHere: Ann/);
  expect(await ben.ask('resign\nhistory --json', /You have resigned.*\}\n/s)).toMatch(
    /Ann wins the match.*"left":\[2\]/s,
  );
  await ann.shows(/Ben resigned.*Ratings: Ann 1553/s);
  expect(await ben.ask('rematch')).toBe('Table 2\n');
  await ann.shows('Ben would like a rematch, at table 2. Type join 2');
  expect(await ann.ask('rematch 1\nabort', /called off.*/)).toContain('Ann asked for that');
  await ben.shows(/called off.*\n.*in the lobby/);

  writeJson('resigned.json', await ann.json('record 1'));
  expect(JSON.parse((await run('replay resigned.json --json')).stdout)).toMatchObject({ over: true, winners: [1] });
  for (const command of ['replay', 'review', 'resume'])
    expect(await run(`${command} resigned.json --plain`)).toMatchObject({ code: 0, stderr: '' });
});

test('whoever comes back is told the moves and the end of the round that they missed, in lines and on a screen', async () => {
  const { invitation } = await startClub();
  const keys = [freshKey(), freshKey()].map((key) => ({ ...invitation, key }));
  const [ann, ben] = [await inLines(keys[0], 'Ann'), await inLines(keys[1], 'Ben')];
  const cy = await inLines(invitation, 'Cy');
  await ann.ask('new canton --players 3 --rounds 20 --clock 1s --seat me --seat open --seat open');
  await ben.ask('join 1');
  await cy.ask('join 1\nsay back soon', /back soon/);
  for (const member of [ann, ben]) await member.ask('quit', /^/).then(member.hasLeft);
  cy.type('1\n'.repeat(12));
  await cy.shows('Round 1 is over');
  const told = await (await inLines(keys[0])).ask('join 1', /While you were away.*back soon/s);
  expect(told).toMatch(/Ben (discarded|took|made).*Round 1 is over.*Cy: "back soon/s);
  await (await join(keys[1], TABLE)).shows('While you were away');
});

test('a member on another screen is told that their table is ready, and no way of typing a message plays a tile', async () => {
  const { invitation } = await startClub();
  const me = { ...invitation, key: freshKey() };
  const [opener, ben] = [await inLines(me, 'Ann'), await inLines(invitation, 'Ben')];
  await opener.ask('new kargul --clock 10m\nleave', /in the lobby/);
  const ann = await join(me, TABLE);
  ann.type('r');
  await ann.shows('Ratings');
  await ben.ask('join 1\nleave', /in the lobby/);
  await ann.shows('Your table 1, Kargul, is ready.');
  ann.type('\u001b');
  await ann.shows(/Waiting for you.*Kargul: Ann, Ben/s);
  ann.type('\rm2');
  await ann.shows(/Waiting for Ben.*Say: 2/s);
  ben.type('join 1\n');
  await ann.shows(/Your turn.*Say: 2/s);
  ann.type(' more 1 \r\r');
  await ben.shows('Ann: "2 more 1"');
  ann.type('gy');
  await ann.shows(/Ben wins the match. Ann resigned.*n rematch/s);
  expect((await ben.json('record 1')).moves).toEqual([]);
});

test('a newcomer plays a bot with one key, comes back to the seat, and has the match in their history', async () => {
  const { invitation } = await startClub();
  const me = { ...invitation, key: freshKey() };
  const first = await join(me, TABLE);
  first.type('Quique\r');
  await first.shows(/Play Canton against a bot.*Your own line.*ssh -p/s);
  first.type('\r');
  await first.shows(/Canton.*hash \w{8}/);
  first.type('q');
  await first.hasLeft();
  await (await join(me, TABLE)).shows(/Canton.*hash \w{8}/);

  await (await inLines(me)).ask(`new kargul --seat me --seat easy\n${MANY_MOVES}`, /in the lobby/);
  const again = await join(me, TABLE);
  await again.shows('esc lobby');
  again.type('g');
  await again.shows('y resigns it');
  again.type('\ra');
  await again.shows(/Table 1 is called off.*This table has closed/s);
  again.type('\u001b');
  await again.shows('Here: ');
  again.type('h');
  await again.shows(/UTC +Kargul +(won|lost|drew)/);
  again.type('\r');
  await again.shows('Replay: move 0');
});
