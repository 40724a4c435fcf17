import fc from 'fast-check';
import { expect, test } from 'vitest';
import { m } from '../../src/room/connection.en.ts';
import { startClub } from '../support/club.ts';
import { hostOnTheWeb } from '../support/hosting.ts';
import { isSaidByPage } from '../support/page-messages.ts';
import { guestAt, memberAt, pageAt, playToTheEnd } from '../support/pages.ts';
import { until } from '../support/program.ts';

const SEED = 2026;
const UNHURRIED = { DOMINOES_LIMITS: 'keysASecond=100000,sentASecond=900000000,firstDelayMs=1,longestDelayMs=1' };

const among = fc.constantFrom;
const number = fc.oneof({ arbitrary: fc.nat(4), weight: 6 }, among(-1, 0.5, 1000, 2 ** 31, 2 ** 53 - 1, 1e300, null));
const text = fc.oneof(
  among('', '1', 'pass', 'draw', 'play 6-6', 'Ann', 'Ben', '__proto__', 'constructor', '\ud800', '\u001b[2J', '\0'),
  fc.string({ unit: 'binary' }),
  fc.string({ minLength: 900, maxLength: 1100 }),
);
const game = among('block', 'draw', 'kargul', 'canton', 'war', 'partner', 'texas-42', '42', 'toString', '');
const kinds = (list) => among(...list.split(' '));

/** Each command has every key that any of them takes, so that many get past the schema to a handler. */
const seatCommand = fc.record({
  kind: kinds('play read advance run-to-end undo hint wait record say arrive rename rematch toggle-bot snapshot'),
  ...{ position: number, seat: number, move: text, text, name: text },
});
const request = fc.record({
  kind: among('open'),
  game,
  options: fc
    .dictionary(kinds('players target rounds hand set teams style first'), fc.oneof(number, game, fc.boolean()), {
      maxKeys: 2,
    })
    .map((options) => ({ players: 2, ...options })),
  seats: fc
    .array(among('open', 'easy', 'random', 'me', { member: 'Ann' }, { member: '' }), { minLength: 1, maxLength: 2 })
    .map((seats) => ['me', ...seats]),
  turnMs: among(0, 1000, 45_000, 86_400_000),
});
const lobbyCommand = fc.oneof(
  { arbitrary: request, weight: 1 },
  { arbitrary: fc.record({ kind: among('seat'), command: seatCommand }), weight: 2 },
  {
    weight: 4,
    arbitrary: fc.record({
      kind: kinds(
        'name rematch join stand start resign abort may-abort go go go settle say mute link tables members ratings history rivals record review snapshot',
      ),
      id: fc.oneof(number, fc.nat(20)),
      ...{ game, text, name: text, most: number, level: among('easy', 'exec:x'), isMuted: fc.boolean() },
    }),
  },
);

const spoilt = (value) =>
  fc.tuple(value, fc.nat(), fc.jsonValue({ maxDepth: 2 })).map(([whole, index, json]) => {
    const keys = Object.keys(whole);
    return { ...whole, [keys[index % keys.length]]: json };
  });

/** Every command is answered on the same socket, in words that the page has. */
async function sendCommands(page, command, numRuns) {
  const commands = fc.sample(fc.oneof({ arbitrary: command, weight: 4 }, spoilt(command)), { seed: SEED, numRuns });
  const replies = [];
  for (const each of commands) replies.push(await page.feed.send(each));
  const codes = replies.map(({ refusal, value }) => (refusal ?? value?.refusal)?.code);
  const share = (code) => codes.filter((each) => each === code).length / numRuns;
  expect([page.closed, share(undefined) > 0.2, share(m.wrongCommand.code) > 0.1]).toEqual([false, true, true]);
  const sent = new Set(page.texts.flatMap((json) => [...json.matchAll(/"code":"([^"]+)"/g)].map(([, code]) => code)));
  expect([...sent].filter((code) => !isSaidByPage(code))).toEqual([]);
}

/** Whatever comes in place of a hello, or after one, is answered or has its connection closed. */
async function sendNoise(link) {
  const hello = {
    kind: 'hello',
    code: link.split('#')[1],
    page: 'p'.repeat(20),
    token: 't'.repeat(40),
    seat: 1,
    table: 1,
  };
  const json = fc.oneof(fc.jsonValue(), spoilt(fc.constant(hello)), spoilt(fc.constant({ kind: 'command', id: 1 })));
  const noise = fc.oneof({ arbitrary: json.map((value) => JSON.stringify(value)), weight: 4 }, fc.uint8Array(), text);
  for (const [index, message] of fc.sample(noise, { seed: SEED, numRuns: 120 }).entries()) {
    const page = pageAt(link);
    await (index % 2 ? page.connect() : page.open());
    const { length } = page.texts;
    if (index % 10 === 9) page.webSocket._socket.end(message);
    else page.webSocket.send(message);
    await until(() => page.closed || page.texts.length > length);
    page.webSocket.terminate();
  }
}

test('seeded nonsense from one guest troubles neither the host nor the other guest', async () => {
  const { links, seen } = await hostOnTheWeb('block --rounds 1 --seed 1 --seat guest:Ann --seat guest', UNHURRIED);
  const ann = await guestAt(links[0]);
  await sendCommands(await guestAt(links[1]), seatCommand, 600);
  await sendNoise(links[1]);
  await playToTheEnd(ann.seat, (await guestAt(links[1])).seat);
  expect([ann.closed, seen.stderr]).toEqual([false, '']);
  expect(seen.stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('seeded nonsense from one member troubles neither the club nor a match in it', async () => {
  const { link, seen } = await startClub('--web 0', UNHURRIED);
  const [ann, ben] = [await memberAt(link, 'Ann'), await memberAt(link, 'Ben')];
  const id = await ann.lobby.ask('open', {
    game: 'kargul',
    options: { players: 2 },
    seats: ['me', 'easy'],
    turnMs: 600_000,
  });
  await ann.lobby.ask('go', { id });
  await sendCommands(ben, lobbyCommand, 2000);
  await sendNoise((await ben.lobby.ask('link', {})).link.url);
  await playToTheEnd(ann.lobby.sitting.seat);
  expect(seen.stderr).toMatch(/table 3 opened/);
  expect([ann.closed, seen.stderr]).toEqual([false, expect.not.stringMatching(/fault|cannot/)]);
  expect(seen.stderr.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});
