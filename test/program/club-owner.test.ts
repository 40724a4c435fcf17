import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { invitationsIn } from '../../scripts/ssh-guest.ts';
import { Database } from '../../src/server/club/store/database.ts';
import { linksIn } from '../support/browser.ts';
import { inLines, startClub } from '../support/club.ts';
import { launch, run, scratch, until } from '../support/program.ts';

const home = (name = '') => join(process.env.DOMINOES_HOME, name);
const refusal = (text) => ({ code: 1, stderr: expect.stringMatching(text) });

async function clubOfAnn(flags) {
  const club = await startClub(flags);
  await inLines(club.invitation, 'Ann');
  return club;
}

test('a club that has lost its file says that it is new, harms no backup, and can be restored', async () => {
  const first = await clubOfAnn();
  mkdirSync(scratch('nightly'));
  for (const path of ['copy.db', 'nightly']) expect((await run(`club backup ${path}`)).code).toBe(0);
  const [good, [dated]] = [readFileSync(scratch('copy.db')), readdirSync(scratch('nightly'))];
  await first.kill();
  rmSync(home('club.db'));

  const second = await startClub();
  expect([first, second].map(({ seen }) => seen.stdout.includes('as a new club'))).toEqual([true, true]);
  expect(await run('club backup copy.db')).toMatchObject(refusal('not a backup of this club'));
  await run('club backup nightly');
  const [own] = readdirSync(scratch('nightly')).filter((name) => name !== dated);
  for (let day = 10; day < 30; day++)
    copyFileSync(scratch(`nightly/${own}`), scratch(`nightly/club-2999-01-${day}T040000.000Z.db`));
  await run('club backup nightly');
  expect(readdirSync(scratch('nightly'))).toHaveLength(15);
  expect(readdirSync(scratch('nightly'))).toContain(dated);
  expect(await run('club restore copy.db')).toMatchObject(refusal('Stop it first'));
  await second.kill();

  const { stdout } = await run('club restore copy.db');
  expect(statSync(/kept as (.*)/.exec(stdout)[1]).size).toBeGreaterThan(0);
  expect(readFileSync(scratch('copy.db')).equals(good)).toBe(true);
  const third = await startClub();
  expect([third.invitation.code, third.seen.stdout.includes('new club')]).toEqual([first.invitation.code, false]);
  expect((await run('club members')).stdout).toMatch(/^Ann /m);
});

test('a backup replaces no other file, and restore takes none', async () => {
  await (await clubOfAnn()).kill();
  writeFileSync(scratch('notes.txt'), 'mine');
  new Database(scratch('other.db')).run('CREATE TABLE recipes (name)');
  writeFileSync(scratch('empty'), '');
  for (const name of ['notes.txt', 'other.db', 'empty']) {
    const before = readFileSync(scratch(name));
    expect(await run(`club backup ${name}`)).toMatchObject(refusal('not a backup of this club'));
    expect(await run(`club restore ${name}`)).toMatchObject(refusal('Nothing was changed'));
    expect(readFileSync(scratch(name)).equals(before)).toBe(true);
  }
  expect((await run('club members')).stdout).toMatch(/^Ann /m);
});

test('a backup that schema 1 made is still known as the same club, and restores', async () => {
  copyFileSync('test/fixtures/club-1/club.db', scratch('old.db'));
  for (const command of ['restore', 'backup']) expect((await run(`club ${command} old.db`)).code).toBe(0);
  expect(Database.readOnly(scratch('old.db')).schema).toBe(2);
});

test('an idle club has everything in club.db itself, and any page of it that is zeroed is found at the start', async () => {
  const club = await clubOfAnn();
  await until(() => statSync(home('club.db-wal')).size === 0);
  const whole = readFileSync(home('club.db'));
  expect(whole.includes('Ann')).toBe(true);
  await club.kill();
  const zeroed = (page) => Buffer.from(whole).fill(0, page * 4096, (page + 1) * 4096);
  for (const damaged of [Buffer.alloc(0), ...[0, 3, whole.length / 4096 - 1].map(zeroed)]) {
    writeFileSync(home('club.db'), damaged);
    for (const command of ['club --listen 127.0.0.1 --port 0', 'club backup copy.db'])
      expect(await run(command)).toMatchObject(refusal(/club\.db is damaged.*club restore FILE/));
    expect(readFileSync(home('club.db')).equals(damaged)).toBe(true);
  }
});

test('a club remembers where it listens, until it is told otherwise', async ({ onTestFinished }) => {
  const first = await startClub('--web 0 --url https://example.org/club');
  expect(first.invitation.port).not.toBe(2323);
  await first.kill();
  async function startedWith(flags) {
    const { child, seen, done } = launch(`club ${flags}`);
    onTestFinished(() => child.kill('SIGKILL'));
    await until(() => seen.stdout.includes('fingerprint'));
    child.kill('SIGKILL');
    await done;
    return [invitationsIn(seen.stdout), linksIn(seen.stdout)];
  }
  expect(await startedWith('')).toEqual([[first.invitation], [first.link]]);
  expect(linksIn((await run('club invitation')).stdout)).toEqual([first.link]);
  expect(await startedWith('--no-web')).toEqual([[first.invitation], []]);
});

test('without its SQLite driver, a club says so plainly, and the games still play', async () => {
  for (const name of ['package.json', 'bin', 'dist']) cpSync(name, scratch(`bare/${name}`), { recursive: true });
  const bare = (args) => launch(args, {}, scratch('bare/bin/dominoes.js')).done;
  for (const command of ['club --listen 127.0.0.1 --port 0', 'club members', 'club restore x'])
    expect(await bare(command)).toMatchObject(refusal(/^dominoes: a club needs the package libsql[^\n]*\n$/));
  expect((await bare('simulate block --games 2')).code).toBe(0);
});
