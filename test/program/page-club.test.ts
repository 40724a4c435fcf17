import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cookieFrom, linksIn } from '../../scripts/page-guest.ts';
import { m } from '../../src/room/club.en.ts';
import { Database } from '../../src/server/club/store/database.ts';
import { sha256 } from '../../src/server/codes.ts';
import { inLines, startClub } from '../support/club.ts';
import { memberAt, pageAt, playToTheEnd } from '../support/pages.ts';
import { ALWAYS_FIRST, run, until } from '../support/program.ts';

const BLOCK = { game: 'block', options: { players: 2, hand: 5, rounds: 1 }, seats: ['me', 'open'], turnMs: 600_000 };

const nameAt = async (link, cookie, hello = {}) => (await pageAt(link, cookie).connect(hello)).snapshot.name;

test('a page and a terminal meet, play, and are rated', async () => {
  const { invitation, link } = await startClub('--web 0');
  const [ann, { lobby }] = [await inLines(invitation, 'Ann'), await memberAt(link, 'Cy')];
  const id = await lobby.ask('open', BLOCK);
  await lobby.ask('go', { id });
  ann.type(`join ${id}\n${ALWAYS_FIRST.slice(0, 60)}`);
  await until(() => lobby.sitting);
  await playToTheEnd(lobby.sitting.seat);
  expect(lobby.sitting.seat.ratingChanges).toHaveLength(2);
  expect(await lobby.ask('history', {})).toMatchObject([{ id, names: ['Cy', 'Ann'], rated: true }]);
});

test('a browser is known by its cookie or a personal link, until the owner signs the member out', async () => {
  const { link } = await startClub('--web 0');
  const ann = await memberAt(link, 'Ann');
  const [own, phone] = [ann.lobby.state.link.link.url, await cookieFrom(link)];
  expect(await cookieFrom(link, ann.cookie)).toBe(ann.cookie);
  expect([await nameAt(link, ann.cookie), await nameAt(link, phone)]).toEqual(['Ann', null]);
  expect([await nameAt(own, phone), await nameAt(link, phone)]).toEqual(['Ann', 'Ann']);

  const [fresh] = linksIn((await run('club link Ann')).stdout);
  expect(await ann.goodbye()).toMatchObject({ ending: 'refused', why: m.signedOut });
  expect(await pageAt(own, phone).connect()).toMatchObject({ ending: 'refused' });
  expect([await nameAt(link, ann.cookie), await nameAt(fresh, '')]).toEqual([null, 'Ann']);
});

test('a browser that schema 1 knew by its token is known, and from then on by a cookie', async () => {
  const { link, invitation } = await startClub('--web 0');
  await inLines(invitation, 'Ann');
  const [token, cookie] = [Array(8).fill(1234567).join('-'), await cookieFrom(link)];
  const database = new Database(join(process.env.DOMINOES_HOME, 'club.db'));
  database.run('INSERT INTO devices VALUES (?, 1)', sha256(`browser ${token}`));
  expect([await nameAt(link, cookie, { token }), await nameAt(link, cookie)]).toEqual(['Ann', 'Ann']);
});

test('a page comes back to its table, with the move that it missed, and opens no table twice', async () => {
  const { link } = await startClub('--web 0');
  const [ann, ben] = [await memberAt(link, 'Ann'), await memberAt(link, 'Ben')];
  const id = await ann.lobby.ask('open', { ...BLOCK, game: 'kargul', options: { players: 2 } });
  await ben.lobby.ask('join', { id });
  for (const { lobby } of [ann, ben]) await lobby.ask('go', { id });
  await until(() => ann.lobby.sitting);

  ben.webSocket.pause();
  const opened = ben.lobby.ask('open', BLOCK);
  const { seat } = ann.lobby.sitting;
  seat.play(seat.publicView.legal()[0]);
  await until(() => ann.lobby.tables.length === 2 && seat.publicView.position === 1);
  await ben.connect({ isReturn: true });
  expect([await opened, (await ben.lobby.ask('tables', {})).length]).toEqual([2, 2]);
  const { club, seat: back } = ben.lobby.sitting;
  expect([club.seen, back.publicView.position, back.multiplayer.company.presence]).toEqual([0, 1, ['here', 'here']]);
  await playToTheEnd(seat, back);
});

test('a page that comes back by itself puts none of its member’s other devices out', async () => {
  const { link } = await startClub('--web 0', { DOMINOES_LIMITS: 'connectionsOfAMember=1' });
  const old = await memberAt(link, 'Ann');
  expect(await old.connect({ isReturn: true })).toMatchObject({ kind: 'welcome' });
  const fresh = await memberAt(link, undefined, old.cookie);
  expect(await old.goodbye()).toMatchObject({ ending: 'elsewhere' });
  expect(await old.connect({ isReturn: true })).toMatchObject({ ending: 'elsewhere', why: m.tooManyDevices });
  expect(await fresh.lobby.ask('tables', {})).toEqual([]);
});

test('a newcomer can do nothing but take a name, a clock has its limits, and a club that stops says it will be back', async () => {
  const { link, child } = await startClub('--web 0');
  const page = await memberAt(link);
  expect(await page.feed.send({ kind: 'members' })).toEqual({ refusal: m.needsAName });
  await page.lobby.ask('name', { name: 'Ann' });
  for (const turnMs of [999, 8 * 86_400_000])
    expect(await page.feed.send({ kind: 'open', ...BLOCK, turnMs })).toEqual({ refusal: m.wrongClock });
  child.kill('SIGTERM');
  expect(await page.goodbye()).toMatchObject({ ending: 'lost', why: m.closed });
});
