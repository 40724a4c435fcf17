import { expect, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { isPushService } from '../../src/server/club/push/push-services.ts';
import { moveIfDue, open, openClub, twoAt } from '../support/club-in-process.ts';

const BY_TURNS = 'kargul --first 1 --clock 1d';
const told = (pushed) => pushed.splice(0).map(({ to, body }) => `${to}: ${english(body)}`);

test.each([
  'https://fcm.googleapis.com/fcm/send/abc:def',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=a%2bb',
])('%s is a push service', (endpoint) => expect(isPushService(endpoint)).toBe(true));

test.each([
  'http://fcm.googleapis.com/fcm/send/abc',
  'https://127.0.0.1/fcm.googleapis.com',
  'https://fcm.googleapis.com.example.test/',
  'https://fcm.googleapis.com@example.test/',
  'https://example.test\\@fcm.googleapis.com/',
  'https://ann@fcm.googleapis.com/',
  'https://fcm.googleapis.com:8443/',
  'https://storage.googleapis.com/',
  'https://examplepush.apple.com/',
  'fcm.googleapis.com',
])('%s is not', (endpoint) => expect(isPushService(endpoint)).toBe(false));

test('a member who is away is told of their turn, and once that its time is short, and one who is here is not', async () => {
  const { ann, ben, seats, pushed, pass, skip } = await twoAt(BY_TURNS);
  await pass(1);
  ben.end();
  moveIfDue(seats[0]);
  await pass(2);
  expect(told(pushed)).toEqual(['Ben: Your turn at table 1, Kargul.']);
  await skip(17);
  expect(told(pushed)).toEqual([]);
  await skip(2);
  await skip(2);
  expect(told(pushed)).toEqual(['Ben: You have about 5 hours left to move at table 1, Kargul.']);
  expect(ann.table(1).moves).toBe(1);
});

test('a page that is out of sight counts as away, and a restart tells no turn again', async () => {
  const { ben, seats, pushed, pass, club } = await twoAt(BY_TURNS);
  await ben.ask('hide', { isHidden: true });
  moveIfDue(seats[0]);
  await pass(1);
  expect(told(pushed)).toEqual(['Ben: Your turn at table 1, Kargul.']);
  club.tables.close();
  const restarted = openClub();
  for (const member of [restarted.ann, restarted.ben]) member.end();
  await restarted.pass(1);
  expect(restarted.pushed).toEqual([]);
});

test('a member who is away is told once that their table is ready, however often others come to it', async () => {
  const { ann, ben, pushed, pass } = openClub();
  const id = await open(ann, 'kargul');
  ann.end();
  await ben.join(id);
  for (const table of [id, null, id]) await ben.goTo(table);
  await pass(1);
  expect(told(pushed)).toEqual(['Ann: Your table 1, Kargul, is ready.']);
});

test('one who leaves without having seen their turn is told of it then, and one who has seen it is not', async () => {
  const { ann, ben, seats, pushed, pass } = await twoAt(BY_TURNS);
  await ben.goTo(null);
  await pass(1);
  await ann.ask('hide', { isHidden: true });
  await pass(1);
  moveIfDue(seats[0]);
  await pass(1);
  expect(told(pushed)).toEqual([]);
  ben.end();
  await pass(1);
  expect(told(pushed)).toEqual(['Ben: Your turn at table 1, Kargul.']);
});
