import { expect, test } from 'vitest';
import { Lobby } from '../../src/client/lobby.ts';
import { inLobbyOrder } from '../../src/client/words/lobby-text.ts';
import { english } from '../../src/core/language/message.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { LobbySource } from '../../src/server/club/lobby-source.ts';
import { sha256 } from '../../src/server/codes.ts';
import { readRequest } from '../../src/terminal/club/read-request.ts';
import { moveIfDue, open, openClub, seatAt, twoAt } from '../support/club-in-process.ts';
import { quickSearcher } from '../support/room.ts';

test('a match is rated once, and its record has the seed whose hash was shown', async () => {
  const { ann, ben, id, seats, rest, log } = await twoAt('kargul');
  const { seedHash } = ann.table(id);
  await expect(ann.record(id)).rejects.toThrow('not over');
  while (seats.some(moveIfDue)) await rest();
  const record = JSON.parse(await ben.record(id));
  expect([sha256(record.seed), readRecord(record).over, ann.tables]).toEqual([seedHash, true, []]);
  expect(log.join()).not.toContain(record.seed);
  const again = openClub();
  await again.rest();
  expect(await again.ann.ratings('kargul')).toMatchObject([
    { played: 1, provisional: true },
    { played: 1, won: 0 },
  ]);
  expect(await again.ann.history()).toMatchObject([
    { id, names: ['Ann', 'Ben'], winners: record.result.winners.map((seat) => seat - 1) },
  ]);
  const [[forAnn], [forBen]] = [await again.ann.rivals(), await again.ben.rivals()];
  expect([forAnn.won, forAnn.lost, forAnn.won + forAnn.drawn + forAnn.lost]).toEqual([forBen.lost, forBen.won, 1]);
});

test('after three timeouts a bot plays at once, and the leaver is rated as losing whatever the score', async () => {
  const { ann, seats, rest, pass } = await twoAt('canton --rounds 2 --clock 2s');
  let timeouts = 0;
  seats[0].subscribe(({ what }) => {
    timeouts += Number(what === 'timeout');
  });
  while (!seats[0].publicView.over) await (moveIfDue(seats[0]) ? rest() : pass(2));
  expect(timeouts).toBe(3);
  expect(await ann.ratings('canton')).toMatchObject([
    { name: 'Ann', won: 1 },
    { name: 'Ben', won: 0 },
  ]);
});

test('the clock stands still while the club is down, and a stand-in stays until the member returns', async () => {
  const first = await twoAt('canton --clock 10s');
  await first.pass(6);
  const second = openClub();
  const seats = seatAt(first.id, second.ann, second.ben);
  const { multiplayer, publicView } = seats[0];
  expect(multiplayer.clock.leftMs).toBeGreaterThanOrEqual(4000);
  expect(multiplayer.clock.leftMs).toBeLessThan(4700);
  await second.ben.goTo(null);
  while (multiplayer.presenceOf(1) !== 'bot') await (moveIfDue(seats[0]) ? second.rest() : second.pass(5));
  const third = openClub();
  const [back] = seatAt(first.id, third.ann);
  expect([back.multiplayer.presenceOf(1), back.publicView.position]).toEqual(['bot', publicView.position]);
  seatAt(first.id, third.ben);
  expect(back.multiplayer.presenceOf(1)).toBe('here');
});

test('with a long clock, forced moves play themselves', async () => {
  const { seats, rest } = await twoAt('draw --players 2 --rounds 2 --clock 1d');
  let asked = 0;
  for (; !seats[0].publicView.over; asked++) {
    expect(Math.max(...seats.map((seat) => seat.hands.get(seat.own[0]).legal().length))).toBeGreaterThan(1);
    seats.some(moveIfDue);
    await rest();
  }
  expect(asked).toBeLessThan(seats[0].publicView.position);
});

test('an onlooker has no hand and no seed, and is heard by the players only after the match; a muted member never', async () => {
  const { ann, enter, id, seats, rest } = await twoAt('kargul');
  const cy = enter('Cy');
  const [onlooker] = seatAt(id, cy);
  expect([onlooker.hands.size, onlooker.publicView.view().hand, onlooker.seed]).toEqual([0, [], null]);
  await ann.ask('mute', { name: 'ben', isMuted: true });
  await onlooker.multiplayer.chat.say('play the six');
  seats[1].multiplayer.chat.say('hello');
  enter('Ben').chat.say('anyone?');
  const heard = () => seats.map(({ multiplayer }) => multiplayer.chat.messages.map(({ text }) => text));
  expect([heard(), enter('Ann').chat.messages]).toEqual([[[], ['hello']], []]);
  while (seats.some(moveIfDue)) await rest();
  expect(heard()).toEqual([['play the six'], ['play the six', 'hello']]);
});

test("the lobby has the member's moves first, then open seats, then matches to watch", async () => {
  const { ann, ben, enter } = openClub();
  const watched = await open(ben, 'kargul --seat me --seat easy');
  const forCy = await open(ben, `kargul --seat me --seat member:${enter('Cy').state.name}`);
  const free = await open(ben, 'kargul');
  const mine = await open(ann, 'kargul --seat me --seat easy --clock 1d');
  expect(inLobbyOrder(ann.tables).map(({ id }) => id)).toEqual([mine, free, watched, forCy]);
  await expect(ann.join(forCy)).rejects.toThrow('no seat for you');
  await ben.stand(free);
  expect(ann.table(free)).toBeUndefined();
});

test.each([
  'ann',
  'ÁNN',
  'Аnn',
  'A n n',
  'You',
  'Yоu',
  'Bot',
  'B0t 3',
  'bot 12',
  'Hard',
  'open',
  'A\u200dnn',
  '\u3164',
  '...',
  'x'.repeat(17),
])('nobody else can be called %j', (name) => expect(openClub().ben.ask('name', { name })).rejects.toThrow(/name/));

test.each([
  ['block --seat me --seat exec:ls', /--seat must be/],
  ['block --seed 1', /unknown option '--seed'/],
  ['block --save /tmp/x', /unknown option '--save'/],
  ['block --clock 8d', /from 1s to 7d/],
  ['block --clock', /argument missing/],
  ['texas-42 --no-nello=true', /unknown option '--no-nello=true'/],
  ['kargul --nello', /an option of Texas 42/],
  ['block --help', /unknown option/],
  ['block --rounds 201', /at most 200 rounds/],
  ['block --target 1001', /at most 1,000/],
  ['block --seat open', /your own/],
  ['block --seat me --seat member:Ann', /two seats/],
  [`block --seat me --seat "member:x'; DROP TABLE members"`, /no member called/],
])('new %s is refused', (text, reason) => expect(open(openClub().ann, text)).rejects.toThrow(reason));

test("a table takes a game's other names, switches and values", async () => {
  expect(readRequest('Cuban --capicua=25 --bots hard --clock 2h')).toMatchObject({
    options: { style: 'cuban', capicua: 25 },
    seats: ['me', 'open', 'hard', 'hard'],
    turnMs: 7_200_000,
  });
  expect(readRequest('block --no-teams').options.teams).toBe(false);
  expect(readRequest('Mexican Train —players 3 –Rounds 2 -–seat me —seat “member:Jo Ann”')).toMatchObject({
    options: { players: 3, rounds: 2 },
    seats: ['me', { member: 'Jo Ann' }, 'medium'],
  });
});

test.each(['علی\u200cرضا', 'Jo 👨\u200d👩\u200d👧', 'Jo ❤\ufe0f\u200d🔥'])(
  'the name %j keeps its joiners',
  async (name) => {
    const { ann, ben } = openClub();
    await ann.ask('name', { name: name });
    expect(ann.state.name).toBe(name);
    await expect(ben.ask('name', { name: name.replace(/\p{Cf}/gu, '') })).rejects.toThrow('taken');
  },
);

test('members, tables, searches and reviews are limited', async () => {
  let searches = 0;
  const searcher = { move: (match) => ++searches && quickSearcher.move(match) };
  const { club, ann, pass } = openClub({
    searcher,
    limits: { members: 2, tablesOfAMember: 1, searchesAMinute: 2, reviewsAnHour: 1 },
  });
  await expect(new Lobby(new LobbySource(club, { code: '' })).ask('name', { name: 'Cy' })).rejects.toThrow('full');
  await ann.goTo(await open(ann, 'canton --players 4 --seat me --bots hard --clock 1s'));
  await expect(open(ann, 'kargul')).rejects.toThrow('1 table already');
  await pass(20);
  expect(searches).toBe(2);
  expect([club.mayReview(1), club.mayReview(1), club.mayReview(2)]).toEqual([true, false, true]);
});

test('a full disk pauses play and refuses changes, and nothing is lost', async () => {
  const { ann, store, seats, pass, rest, id } = await twoAt('kargul --clock 3s');
  store.database.run('PRAGMA query_only = ON');
  moveIfDue(seats[0]);
  await pass(10);
  expect([english(seats[1].paused), seats[1].publicView.position]).toEqual([expect.stringContaining('readonly'), 0]);
  await expect(open(ann, 'block')).rejects.toThrow('cannot save just now');
  store.database.run('PRAGMA query_only = OFF');
  await pass(2).then(rest);
  expect([seats[1].paused, openClub().ann.table(id).moves]).toEqual([null, 1]);
});

test('a search that fails is logged without its tiles, and medium moves', async () => {
  const searcher = { move: () => Promise.reject(new Error('6-5 went wrong')) };
  const { ann, rest, log } = openClub({ searcher });
  const [seat] = seatAt(await open(ann, 'kargul --seat hard --seat me'), ann);
  await rest();
  expect(seat.publicView.position).toBe(1);
  expect(log.filter((line) => line.includes('fault'))).toEqual([expect.stringContaining('Error: … went wrong')]);
});

test('a table that is stored wrongly ends no other', async () => {
  const { ann, store, seats, id, rest } = await twoAt('kargul');
  const broken = await open(ann, 'kargul --seat easy --seat me');
  moveIfDue(seats[0]);
  await rest();
  store.tables.addMove(broken, 0, { move: 'nonsense', byStandIn: 0 });
  const again = openClub();
  await again.ann.goTo(broken);
  expect([again.ann.sitting, again.log.at(-1)]).toEqual([null, expect.stringContaining('left as it is stored')]);
  expect(again.ann.tables).toMatchObject([{ id, moves: 1 }]);
});

test('in a crowd, an arrival that changes nothing in the lobby draws no screen again', async () => {
  const { ann, enter } = openClub();
  let changes = 0;
  ann.subscribe(() => changes++);
  for (let member = 3; member <= 29; member++)
    enter(`Member ${'x'.repeat(member % 6)}${'y'.repeat(member / 6)}`.slice(2));
  expect([changes, ann.state.crowd, (await ann.ask('members', { onlyHere: true })).length]).toMatchObject([
    18,
    { count: 20, isExact: false },
    29,
  ]);
});
