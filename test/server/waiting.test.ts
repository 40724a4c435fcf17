import { expect, test } from 'vitest';
import { moveIfDue, open, openClub, seatAt, twoAt } from '../support/club-in-process.ts';

const SHORT = 'block --players 2 --first 1 --clock 10s';

test('a live table waits for an opener who has gone, who is told wherever they are', async () => {
  const { ann, ben, pass } = openClub();
  const id = await open(ann, SHORT);
  await ben.join(id);
  await ben.goTo(id);
  await pass(60);
  expect([ben.table(id), ben.sitting, ben.table(id).awaited]).toMatchObject([{ waiting: true, moves: 0 }, null, [0]]);
  expect([ann.news, ben.news]).toEqual([[{ id, kind: 'ready' }], []]);
  seatAt(id, ann, ben);
  await pass(11);
  expect(ben.table(id)).toMatchObject({ waiting: false, moves: 1 });
});

test('it waits again when all have left, but not when one has, and its clock is as they left it', async () => {
  const { ann, ben, enter, id, pass } = await twoAt(SHORT);
  const cy = enter('Cy');
  seatAt(id, cy);
  await ann.goTo(null);
  await pass(4);
  expect(ben.table(id).waiting).toBe(false);
  ben.end();
  await ann.goTo(id);
  await pass(60);
  expect([ann.table(id), cy.sitting]).toMatchObject([{ waiting: true, moves: 0 }, null]);
  expect(seatAt(id, enter('Ben'))[0].multiplayer.clock.leftMs).toBe(6000);
});

test('after a restart it waits for everyone, and after 14 days is called off with no result', async () => {
  const { id } = await twoAt(SHORT);
  const { ann, pass, skip } = openClub();
  await ann.goTo(id);
  await pass(60);
  await skip(13 * 24);
  expect(ann.table(id)).toMatchObject({ waiting: true, moves: 0 });
  await skip(25);
  expect([ann.tables, await ann.history(), ann.news]).toEqual([[], [], [{ id, kind: 'called-off', why: 'expired' }]]);
});

test('a match by turns never waits, and is called off if a first choice times out', async () => {
  const { ann, ben, id, seats, rest, skip } = await twoAt('kargul --clock 1d');
  moveIfDue(seats[0]);
  await rest();
  for (const lobby of [ann, ben]) await lobby.goTo(null);
  await skip(23);
  expect([ann.table(id).waiting, Math.round(ann.leftMsAt(ann.table(id)) / 60_000)]).toEqual([false, 60]);
  await skip(2);
  expect(ann.news.at(-1)).toEqual({ id, kind: 'called-off', why: 'no-show', name: 'Ben' });
  expect([ann.tables, await ann.history(), await ann.ratings('kargul')]).toEqual([[], [], []]);
});

test('a match by turns is out of memory while it waits for a member, and its clock still runs out', async () => {
  const { club, ann, ben, id, seats, rest, skip } = await twoAt('canton --clock 1h');
  while (await ann.mayAbort(id)) await (seats.some(moveIfDue) && rest());
  for (const lobby of [ann, ben]) await lobby.goTo(null);
  await rest();
  const { moves } = ann.table(id);
  expect(club.tables.find(id).play).toBeNull();
  await skip(1.1);
  expect([ann.table(id).moves > moves, club.tables.find(id).play]).toEqual([true, null]);
});

test('a machine that slept has run no clock down', async () => {
  const { clock, id, pass } = await twoAt('kargul --clock 1d');
  clock.sleep(3 * 86_400_000);
  await pass(61);
  expect(openClub().ann.table(id).leftMs).toBeGreaterThan(86_000_000);
});

test('a member comes back to the table that they were at, and after choosing the lobby, to a clock that runs', async () => {
  const { ann, ben, enter } = openClub();
  const alone = await open(ann, 'canton --seat me');
  seatAt(alone, ann);
  const rated = await open(ann, SHORT);
  await ben.join(rated);
  seatAt(rated, ann, ben);
  ann.end();
  expect([enter('Ann').state.returnTo, openClub().ann.state.returnTo]).toEqual([rated, rated]);
  const elsewhere = enter('Ann');
  seatAt(alone, elsewhere);
  elsewhere.end();
  expect(enter('Ann').state.returnTo).toBe(rated);
  await enter('Ann').ask('settle', {});
  expect(enter('Ann').state.returnTo).toBe(rated);
  await ben.goTo(null);
  expect(enter('Ann').state.returnTo).toBeNull();
});

test("a table's chat outlasts a restart, and goes with its match", async () => {
  const { id, seats } = await twoAt('kargul --clock 1d');
  seats[0].multiplayer.chat.say('your move');
  const { ben, store } = openClub();
  expect(seatAt(id, ben)[0].multiplayer.chat.messages).toMatchObject([{ from: { name: 'Ann' }, text: 'your move' }]);
  await ben.resign(id);
  expect(store.messages.at(id)).toEqual([]);
});

test('an offer of a rematch waits for someone who is away, who may take it or decline', async () => {
  const first = await twoAt('block --seat me --seat open --bots easy --rounds 3 --clock 20s');
  await first.ben.resign(first.id);
  const id = await first.ann.rematch(first.id);
  expect(first.ben.news.at(-1)).toEqual({ id, kind: 'kept' });
  const { ann, ben, enter } = openClub();
  await expect(enter('Cy').rematch(first.id)).rejects.toThrow('you played no match');
  expect([await ann.rematch(first.id), await ben.rematch(first.id)]).toEqual([id, id]);
  expect(ben.table(id)).toMatchObject({ turnMs: 20_000, options: { rounds: 3 }, own: 1, waiting: true });
  expect(ben.table(id).seats.map(({ name, level }) => level ?? name)).toEqual(['Ann', 'Ben', 'easy', 'easy']);
  await ben.stand(id);
  expect(ann.table(id)).toMatchObject({ isFull: false, waiting: false });
  await expect(ben.stand(id)).rejects.toThrow('no seat');
});
