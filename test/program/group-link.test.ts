import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cookieFrom } from '../../scripts/page-guest.ts';
import { guestOf, hostOnTheWeb, join } from '../support/hosting.ts';
import { codesPath, guestAt, pageAt, playToTheEnd, savedCodes } from '../support/pages.ts';
import { until } from '../support/program.ts';

const THREE = 'block --rounds 1 --seed 1 --seat guest --seat guest:Ben --seat guest --seat easy';

const freeIn = ({ seats }) => seats.filter(({ isFree }) => isFree).map(({ seat }) => seat);

async function resumed({ child, done }, flags = '') {
  child.kill('SIGKILL');
  await done;
  return hostOnTheWeb(`--resume ${flags}`);
}

test('it offers the seats that nobody has taken, and opens no other', async () => {
  const { links, invitations } = await hostOnTheWeb(THREE);
  const group = links[3];
  const late = pageAt(group, await cookieFrom(group));
  expect(freeIn(await late.connect())).toEqual([0, 1, 2]);
  const ben = await join(invitations[1]);
  await ben.shows('You are Ben');
  ben.client.end();
  await ben.hasLeft();
  const first = await guestAt(group, await cookieFrom(group), { seat: 0 });
  expect([first.seat.own, first.seat.multiplayer.groupLink.url]).toEqual([[0], group]);
  for (const seat of [0, 1, 3, 99]) expect(freeIn(await late.connect({ seat }))).toEqual([2]);
  expect([late.heard('welcome'), first.closed]).toEqual([[], false]);
  await expect(guestOf({ ...invitations[0], code: group.split('#')[1] }).signIn()).rejects.toThrow();
});

test('a browser keeps its seat through a reload and --resume, until --new-codes', async () => {
  const host = await hostOnTheWeb(THREE);
  const [group, cookie] = [host.links[3], await cookieFrom(host.links[3])];
  await guestAt(group, cookie, { seat: 2 });
  expect((await guestAt(group, cookie, { seat: 0 })).seat.own).toEqual([2]);
  await until(() => savedCodes().takenBy[2]);
  expect(JSON.stringify(savedCodes())).not.toContain(cookie.split('=')[1]);

  const again = await resumed(host);
  expect([again.links, await cookieFrom(group, cookie)]).toEqual([host.links, cookie]);
  expect((await guestAt(group, cookie)).seat.own).toEqual([2]);
  expect(freeIn(await pageAt(group).connect())).toEqual([0, 1]);

  const { links } = await resumed(again, '--new-codes');
  expect(await pageAt(group, cookie).connect()).toMatchObject({ ending: 'refused' });
  expect(freeIn(await pageAt(links[3], cookie).connect())).toEqual([0, 1, 2]);
});

test('the seats stay taken in a rematch that is resumed', async () => {
  const host = await hostOnTheWeb('kargul --seed 1 --seat guest --seat guest');
  const [group, cookie] = [host.links[2], await cookieFrom(host.links[2])];
  const seats = [(await guestAt(host.links[0])).seat, (await guestAt(group, cookie, { seat: 1 })).seat];
  await playToTheEnd(...seats);
  for (const { multiplayer } of seats) multiplayer.agreeToRematch();
  await until(() => !seats[0].publicView.over);
  await resumed(host);
  expect(freeIn(await pageAt(group).connect())).toEqual([]);
  expect((await guestAt(group, cookie)).seat.own).toEqual([1]);
});

test('a browser with no cookies keeps its seat while its page is loaded', async () => {
  const page = await guestAt((await hostOnTheWeb(THREE)).links[3], '', { seat: 1 });
  expect((await page.connect({ isReturn: true })).snapshot.own).toEqual([1]);
});

test('codes that were saved before there was a group link still work, and it opens none of their seats', async () => {
  const host = await hostOnTheWeb(THREE);
  const { codes, address } = savedCodes();
  writeFileSync(codesPath(), JSON.stringify({ codes, address }));
  const { links } = await resumed(host);
  expect(links.slice(0, 3)).toEqual(host.links.slice(0, 3));
  expect((await guestAt(links[1])).seat.own).toEqual([1]);
  expect(freeIn(await pageAt(links[3]).connect({ seat: 0 }))).toEqual([]);
});

test('a lone guest has no group link, and is given no cookie', async () => {
  const { links } = await hostOnTheWeb('kargul --seat guest --seat easy');
  expect([links.length, await cookieFrom(links[0])]).toEqual([1, undefined]);
});
