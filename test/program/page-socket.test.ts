import { expect, onTestFinished, test } from 'vitest';
import { english } from '../../src/core/language/message.ts';
import { m } from '../../src/room/connection.en.ts';
import { m as room } from '../../src/room/messages.en.ts';
import { LEFT } from '../../src/room/page-messages.ts';
import { hostOnTheWeb, join } from '../support/hosting.ts';
import { guestAt, pageAt, playToTheEnd } from '../support/pages.ts';
import { ALWAYS_FIRST, savedRecords, until } from '../support/program.ts';

const table = (DOMINOES_LIMITS = '') =>
  hostOnTheWeb('kargul --seed 1 --seat guest:Ann --seat guest:Ben', { DOMINOES_LIMITS });

const chatOf = ({ seat }) => seat.multiplayer.chat.messages.map(({ text }) => text);

test('a page plays a whole match against a guest on ssh, and not before that guest has come', async () => {
  const { links, invitations, seen } = await table();
  const ann = await guestAt(links[0]);
  const { game } = ann.seat.publicView;
  const move = game.writeMove(ann.seat.publicView.legal()[0]);
  expect(await ann.feed.send({ kind: 'play', position: 0, move })).toEqual({ refusal: room.notStarted });
  (await join(invitations[1])).type(ALWAYS_FIRST);
  await until(() => ann.seat.multiplayer.company.started);
  await playToTheEnd(ann.seat);
  expect((await ann.seat.record()).moves).toEqual(savedRecords()[0].moves);
  expect([ann.seat.seed, seen.stderr]).toEqual(['1', '']);
});

test('a wrong link is told so, and nothing else', async () => {
  const stranger = pageAt(`${(await table()).links[0]}x`);
  await stranger.connect();
  const { ending, why } = await stranger.goodbye();
  expect([ending, stranger.texts.length]).toEqual(['refused', 1]);
  expect(english(why)).toMatch(/^This link has a wrong or old code: ask the host/);
});

test('a message whose reply was lost is sent again on the next socket, and said once', async () => {
  const { links } = await table();
  const [ann, ben] = [await guestAt(links[0]), await guestAt(links[1])];
  ann.webSocket.pause();
  const said = ann.seat.multiplayer.chat.say('hello');
  await until(() => chatOf(ben).length === 1);
  expect(await ann.connect({ isReturn: true })).toMatchObject({ kind: 'welcome', remembers: true });
  expect(await said).toBeNull();
  await ann.seat.multiplayer.chat.say('again');
  await until(() => chatOf(ben).includes('again'));
  expect([chatOf(ann), chatOf(ben)]).toEqual(Array(2).fill(['hello', 'again']));
  expect(ben.seat.multiplayer.presenceOf(0)).toBe('here');
});

test('a command from too long ago is refused, and only so many lost pages are remembered', async () => {
  const { links } = await table('lostPages=1');
  const [first, second, third] = [pageAt(links[0]), pageAt(links[0]), pageAt(links[0])];
  await first.connect();
  for (const id of [1, 100]) await first.request(id, { kind: 'wait' });
  expect(await first.request(1, { kind: 'say', text: 'late' })).toEqual({ refusal: m.answeredBefore });
  for (const page of [second, third]) await page.connect();
  expect([(await second.connect()).remembers, (await first.connect()).remembers]).toEqual([true, false]);
});

test('a page that comes back by itself leaves the seat to the device in use, until it is asked to take it', async () => {
  const { links } = await table();
  const old = await guestAt(links[0]);
  const fresh = await guestAt(links[0]);
  const elsewhere = { kind: 'goodbye', ending: 'elsewhere', why: m.seatInUse };
  expect(await old.goodbye()).toEqual(elsewhere);
  expect(await old.connect({ isReturn: true })).toEqual(elsewhere);
  expect(await fresh.seat.multiplayer.chat.say('still here')).toBeNull();
  expect(await old.connect({ isReturn: false })).toMatchObject({ kind: 'welcome' });
  expect(await fresh.goodbye()).toEqual(elsewhere);
});

test('a page that has dropped is expected back, and one that has left is not', async () => {
  const { links, seen } = await table();
  const [ann, ben] = [await guestAt(links[0]), await guestAt(links[1])];
  const { multiplayer } = ben.seat;
  await playToTheEnd(ann.seat, ben.seat);
  ann.webSocket.close(LEFT);
  await until(() => multiplayer.presenceOf(0) === 'away');
  expect(multiplayer.company.awaitsAReturn).toBe(false);
  ben.webSocket.terminate();
  await until(() => seen.stdout.includes('Ben is away'));
  expect((await ben.connect({ isReturn: true })).snapshot.state.company.awaitsAReturn).toBe(true);
});

test('a page is told when the host leaves', async () => {
  const { links, child } = await table();
  const ann = await guestAt(links[0]);
  child.kill('SIGTERM');
  expect(await ann.goodbye()).toMatchObject({ ending: 'ended', why: m.hostLeftInPlay({ wayIn: 'link' }) });
});

test('a snapshot larger than a connection may have waiting comes compressed, and whole', async () => {
  const { links } = await hostOnTheWeb('mexican-train --rounds 2 --seed 1 --seat guest:Ann --bots easy', {
    DOMINOES_LIMITS: 'unsentBytes=100000',
  });
  const ann = await guestAt(links[0]);
  await playToTheEnd(ann.seat);
  const again = await guestAt(links[0]);
  expect(again.texts[0].length).toBeGreaterThan(500_000);
  expect(again.webSocket._socket.bytesRead).toBeLessThan(100_000);
  expect(again.seat.publicView.view()).toEqual(ann.seat.publicView.view());
});

test('a bad command is refused, and any other bad message closes its own connection alone', async () => {
  const { links, seen } = await table();
  const [ann, ben] = [pageAt(links[0]), await guestAt(links[1])];
  await ann.connect();
  const commands = [null, { kind: 'constructor' }, { kind: 'tables' }, { kind: 'play', position: -1, move: 'x' }];
  for (const [id, command] of commands.entries())
    expect(await ann.request(id, command)).toEqual({ refusal: m.wrongCommand });
  for (const greet of [() => ann.open(), () => ann.connect()]) {
    for (const message of [
      '{',
      '[]',
      '{"kind":"hello"}',
      '{"kind":"command","id":"1"}',
      Buffer.from('{"kind":"beat"}'),
    ]) {
      await greet();
      ann.texts.length = 0;
      ann.webSocket.send(message);
      expect(await ann.goodbye()).toMatchObject({ ending: 'ended', why: m.notUnderstood });
    }
    await greet();
    ann.send({ kind: 'beat', padding: 'x'.repeat(20_000) });
    await until(() => ann.closed);
  }
  expect(await ben.feed.send({ kind: 'say', text: 'x'.repeat(20_000) })).toEqual({ refusal: m.tooLong });
  expect([await ben.seat.multiplayer.chat.say('hello'), seen.stderr]).toEqual([null, '']);
});

test.each([
  ['keysASecond=1,keysInABurst=2', 2],
  ['sentASecond=1,sentInABurst=1', 0],
])('commands beyond the rate wait, and a page that piles them up is closed: %s', async (limits, answered) => {
  const ann = pageAt((await table(limits)).links[0]);
  await ann.connect();
  const ask = (id) => ann.send({ kind: 'command', id, command: { kind: 'hint' } });
  for (let id = 0; id < 10; id++) ask(id);
  ann.send({ kind: 'beat' });
  await until(() => ann.heard('beat').length === 1 && ann.heard('reply').length >= answered);
  for (let id = 10; id < 30; id++) ask(id);
  expect(await ann.goodbye()).toMatchObject({ why: m.notUnderstood });
  expect(ann.heard('reply').length).toBeLessThan(10);
});

test('a page that stops reading is cut off, and one that never says hello is closed', async () => {
  const { links, seen } = await table('unsentBytes=20000,signInMs=1500,keysASecond=900000,sentASecond=900000000');
  const [deaf, ben, silent] = [await guestAt(links[0]), await guestAt(links[1]), pageAt(links[0])];
  await silent.open();
  deaf.webSocket.pause();
  const asking = setInterval(() => {
    for (let id = 0; id < 8; id++) deaf.send({ kind: 'command', id, command: { kind: 'snapshot' } });
  }, 2);
  onTestFinished(() => clearInterval(asking));
  await until(() => ben.seat.multiplayer.presenceOf(0) === 'away' && silent.closed);
  expect([ben.closed, seen.stderr]).toEqual([false, '']);
});
