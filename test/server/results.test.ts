import { expect, test } from 'vitest';
import { Narrator } from '../../src/client/words/narrator.ts';
import { english } from '../../src/core/language/message.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { recordOf } from '../../src/records/record.ts';
import { moveIfDue, open, openClub, seatAt, twoAt } from '../support/club-in-process.ts';
import { newMatch, playOn } from '../support/matches.ts';

const verdictFor = (seat) => new Narrator(seat.publicView, { t: english }).verdict();

/** What the history, the ratings and the head-to-head each say of a match between two members. */
const accountsOf = async (lobby, game) => ({
  history: (await lobby.history()).map(({ winners, left }) => ({ winners, left })),
  won: Object.fromEntries((await lobby.ratings(game)).map(({ name, won, rating }) => [name, [won, rating > 1500]])),
  rivals: await lobby.rivals(),
});

const ANN_WON = {
  history: [{ winners: [0], left: [1] }],
  won: { Ann: [1, true], Ben: [0, false] },
  rivals: [{ name: 'Ben', won: 1, drawn: 0, lost: 0 }],
};

test('a resignation ends a match for two, and its record opens with the same result', async () => {
  const { ann, ben, id, seats, rest } = await twoAt('canton');
  for (let moves = 0; moves < 9; moves++) await (seats.some(moveIfDue) && rest());
  const { scores } = seats[0].publicView.view();
  await ben.resign(id);
  expect([await accountsOf(ann, 'canton'), verdictFor(ben.sitting.seat)]).toEqual([
    ANN_WON,
    'Ann wins the match. Ben resigned.',
  ]);
  const record = JSON.parse(await ann.record(id));
  expect(record).toMatchObject({ resigned: [2], result: { scores, winners: [1] } });
  expect(JSON.parse(JSON.stringify(recordOf(readRecord(record))))).toEqual(record);
  expect(() => readRecord({ ...record, resigned: [1] })).toThrow('but the moves give');
  expect(() => readRecord({ ...record, resigned: [3] })).toThrow('seats from 1 to 2');
});

test('a "resigned" key that an older file holds for its own reasons is kept, and ends nothing', async () => {
  const record = { ...recordOf(playOn(newMatch('kargul'), 3)), resigned: 'never' };
  expect([readRecord(record).over, recordOf(readRecord(record)).resigned]).toEqual([false, 'never']);
});

test("when a leaver's bot wins, everything says that the leaver lost", async () => {
  for (let tries = 0; tries < 40; tries++) {
    const { ann, id, seats, rest, pass, store } = await twoAt('kargul --clock 1s');
    while (!seats[0].publicView.over) await (moveIfDue(seats[0]) ? rest() : pass(1));
    if (String(JSON.parse(await ann.record(id)).result.winners) === '2') {
      expect(await accountsOf(ann, 'kargul')).toEqual(ANN_WON);
      return expect(verdictFor(seats[0])).toBe('Ann wins the match. Ben left too much of it to a bot.');
    }
    for (const table of ['players', 'ratings', 'rivals']) store.database.run(`DELETE FROM ${table}`);
  }
  throw new Error('the bot never won');
});

test('a member who is removed loses, at a table that waits too', async () => {
  const { store, ben } = await twoAt('kargul');
  store.members.remove(ben.source.member);
  const { ann, rest } = openClub();
  await rest();
  expect(await accountsOf(ann, 'kargul')).toMatchObject({ history: ANN_WON.history, won: { Ann: [1, true] } });
});

test('with members left on two sides a bot takes the seat, and the one who resigned loses whatever it does', async () => {
  const { ann, ben, enter, rest } = openClub();
  const lobbies = [ann, ben, enter('Cy'), enter('Di')];
  const id = await open(ann, 'partner --seat me --seat open --seat open --seat open');
  for (const lobby of lobbies) await lobby.join(id);
  const seats = seatAt(id, ...lobbies);
  await ann.resign(id);
  expect([ann.sitting.seat.own, seats[1].multiplayer.presenceOf(0)]).toEqual([[], 'bot']);
  await expect(ann.join(id)).rejects.toThrow('have resigned');
  while (!seats[1].publicView.over) {
    seats.slice(1).some(moveIfDue);
    await rest();
  }
  const [{ winners, left }] = await ann.history();
  const { result, resigned } = JSON.parse(await ann.record(id));
  expect([left, resigned, winners]).toEqual([[0], undefined, result.winners.includes(1) ? [2] : [1, 3]]);
  expect((await ann.ratings('partner')).find(({ name }) => name === 'Ann').rating).toBeLessThan(1500);
});

test('a match is called off only until everyone has chosen, or while it waits, or against bots alone', async () => {
  const { ann, ben, id, seats, rest } = await twoAt('kargul');
  moveIfDue(seats[0]);
  await rest();
  expect(await ben.mayAbort(id)).toBe(true);
  while (await ben.mayAbort(id)) await (seats.some(moveIfDue) && rest());
  await expect(ann.abort(id)).rejects.toThrow('You can resign');
  for (const lobby of [ann, ben]) await lobby.goTo(null);
  await ann.abort(id);
  expect(ben.news.at(-1)).toEqual({ id, kind: 'called-off', why: 'aborted', name: 'Ann' });

  const alone = await open(ann, 'canton --seat me');
  const [seat] = seatAt(alone, ann);
  for (let moves = 0; moves < 9; moves++) {
    moveIfDue(seat);
    await rest();
  }
  await ann.abort(alone);
  expect([await ann.history(), openClub().ann.tables]).toEqual([[], []]);
});

test.each([
  ['kargul', true],
  ['draw --players 2 --hand 5', true],
  ['draw --players 2 --hand 4', false],
  ['war', false],
  ['canton --seat me', false],
  ['partner --bots hard', true],
  ['partner --seat me --seat open --seat hard --seat easy', false],
  ['partner --seat me --seat open --seat open --seat hard', false],
  ['partner --seat me --seat hard --seat open --seat hard', false],
  ['draw --seat me --seat open --seat hard --seat easy', true],
])('a table of %s says that rated is %s', async (text, rated) => {
  const { ann, ben } = openClub();
  expect(ben.table(await open(ann, text)).rated).toBe(rated);
});

test('a table that was not rated when a member sat down is never rated', async () => {
  const { ann, ben } = openClub();
  const id = await open(ann, 'partner --seat me --seat open --seat easy --seat open');
  await ben.join(id);
  await ann.ask('start', { id, level: 'easy' });
  seatAt(id, ann, ben);
  await ben.resign(id);
  expect([(await ann.history())[0].rated, await ann.ratings('partner')]).toEqual([false, []]);
});

test('a provisional rating is listed after a settled one, however high', async () => {
  const { ann, ben, store } = openClub();
  store.database.run(
    "INSERT INTO ratings VALUES ('block', ?, 28, 8, 1, 1), ('block', ?, 26, 2, 100, 60)",
    ann.source.member,
    ben.source.member,
  );
  expect((await ann.ratings('block')).map(({ name }) => name)).toEqual(['Ben', 'Ann']);
});

test('a member who has left their seat to a bot cannot call the match off while the other is away', async () => {
  const { ann, ben, id, seats, rest, pass } = await twoAt('canton --clock 1s');
  while (await ben.mayAbort(id)) await (seats.some(moveIfDue) && rest());
  await ben.goTo(null);
  while (seats[0].multiplayer.presenceOf(1) !== 'bot') await (moveIfDue(seats[0]) ? rest() : pass(1));
  await ann.goTo(null);
  expect([ann.table(id).waiting, await ben.mayAbort(id), await ann.mayAbort(id)]).toEqual([true, false, true]);
});

test('a match that has not begun cannot be resigned', async () => {
  const { ann, ben } = openClub();
  const id = await open(ann, 'kargul');
  await ben.join(id);
  await expect(ben.resign(id)).rejects.toThrow('has not begun');
});

test('when both members are removed, neither wins, in the record either', async () => {
  const { store, ann, ben, id } = await twoAt('kargul');
  for (const { source } of [ann, ben]) store.members.remove(source.member);
  const again = openClub();
  await again.rest();
  expect(JSON.parse(await again.ann.record(id))).toMatchObject({ resigned: [1, 2], result: { winners: [] } });
});

test('after a crash, a member is told only of the results that they did not see', async () => {
  const { ann, ben, id, pass } = await twoAt('kargul');
  ann.end();
  await pass(1);
  await ben.resign(id);
  const again = openClub();
  expect([again.ann, again.ben].map(({ state }) => state.missedResults.length)).toEqual([1, 0]);
});
