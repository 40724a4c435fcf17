import { expect, test } from 'vitest';
import { Narrator } from '../../src/client/words/narrator.ts';
import { readRecord } from '../../src/records/read-record.ts';
import { recordOf } from '../../src/records/record.ts';
import { moveIfDue, open, openClub, seatAt, twoAt } from '../support/club-in-process.ts';
import { newMatch, playOn } from '../support/matches.ts';

const verdictFor = (seat) => new Narrator(seat.publicView).verdict();

/** What the history, the ratings and the head-to-head each say of a match between two members. */
const accountsOf = (stay, game) => ({
  history: stay.history().map(({ winners, left }) => ({ winners, left })),
  won: Object.fromEntries(stay.ratings({ id: game }).map(({ name, won, rating }) => [name, [won, rating > 1500]])),
  rivals: stay.headToHead(),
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
  expect([accountsOf(ann, 'canton'), verdictFor(ben.visit.seat)]).toEqual([
    ANN_WON,
    'Ann wins the match. Ben resigned.',
  ]);
  const record = JSON.parse(ann.record(id));
  expect(record).toMatchObject({ resigned: [2], result: { scores, winners: [1] } });
  expect(JSON.parse(JSON.stringify(recordOf(readRecord(record))))).toEqual(record);
  expect(() => readRecord({ ...record, resigned: [1] })).toThrow('but the moves give');
  expect(() => readRecord({ ...record, resigned: [3] })).toThrow('seats from 1 to 2');
});

test('a "resigned" key that an older file holds for its own reasons is kept, and ends nothing', () => {
  const record = { ...recordOf(playOn(newMatch('kargul'), 3)), resigned: 'never' };
  expect([readRecord(record).over, recordOf(readRecord(record)).resigned]).toEqual([false, 'never']);
});

test("when a leaver's bot wins, everything says that the leaver lost", async () => {
  for (let tries = 0; tries < 40; tries++) {
    const { ann, id, seats, rest, pass, store } = await twoAt('kargul --clock 1s');
    while (!seats[0].publicView.over) await (moveIfDue(seats[0]) ? rest() : pass(1));
    if (String(JSON.parse(ann.record(id)).result.winners) === '2') {
      expect(accountsOf(ann, 'kargul')).toEqual(ANN_WON);
      return expect(verdictFor(seats[0])).toBe('Ann wins the match. Ben left too much of it to a bot.');
    }
    for (const table of ['players', 'ratings', 'rivals']) store.database.run(`DELETE FROM ${table}`);
  }
  throw new Error('the bot never won');
});

test('a member who is removed loses, at a table that waits too', async () => {
  const { store, ben } = await twoAt('kargul');
  store.members.remove(ben.member);
  const { ann, rest } = openClub();
  await rest();
  expect(accountsOf(ann, 'kargul')).toMatchObject({ history: ANN_WON.history, won: { Ann: [1, true] } });
});

test('with members left on two sides a bot takes the seat, and the one who resigned loses whatever it does', async () => {
  const { ann, ben, enter, rest } = openClub();
  const stays = [ann, ben, enter('Cy'), enter('Di')];
  const id = open(ann, 'partner --seat me --seat open --seat open --seat open');
  for (const stay of stays) stay.join(id);
  const seats = seatAt(id, ...stays);
  await ann.resign(id);
  expect([ann.visit.seat.own, seats[1].multiplayer.presenceOf(0)]).toEqual([[], 'bot']);
  expect(() => ann.join(id)).toThrow('have resigned');
  while (!seats[1].publicView.over) {
    seats.slice(1).some(moveIfDue);
    await rest();
  }
  const [{ winners, left }] = ann.history();
  const { result, resigned } = JSON.parse(ann.record(id));
  expect([left, resigned, winners]).toEqual([[0], undefined, result.winners.includes(1) ? [2] : [1, 3]]);
  expect(ann.ratings({ id: 'partner' }).find(({ name }) => name === 'Ann').rating).toBeLessThan(1500);
});

test('a match is called off only until everyone has chosen, or while it waits, or against bots alone', async () => {
  const { ann, ben, id, seats, rest } = await twoAt('kargul');
  moveIfDue(seats[0]);
  await rest();
  expect(ben.mayAbort(id)).toBe(true);
  while (ben.mayAbort(id)) await (seats.some(moveIfDue) && rest());
  expect(() => ann.abort(id)).toThrow('You can resign');
  for (const stay of [ann, ben]) stay.goTo(null);
  ann.abort(id);
  expect(ben.news.at(-1)).toEqual({ id, kind: 'called-off', why: 'aborted', name: 'Ann' });

  const alone = open(ann, 'canton --seat me');
  const [seat] = seatAt(alone, ann);
  for (let moves = 0; moves < 9; moves++) {
    moveIfDue(seat);
    await rest();
  }
  ann.abort(alone);
  expect([ann.history(), openClub().ann.tables()]).toEqual([[], []]);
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
])('a table of %s says that rated is %s', (text, rated) => {
  const { ann, ben } = openClub();
  expect(ben.table(open(ann, text)).rated).toBe(rated);
});

test('a table that was not rated when a member sat down is never rated', async () => {
  const { ann, ben } = openClub();
  const id = open(ann, 'partner --seat me --seat open --seat easy --seat open');
  ben.join(id);
  ann.fillWithBots(id, 'easy');
  seatAt(id, ann, ben);
  await ben.resign(id);
  expect([ann.history()[0].rated, ann.ratings({ id: 'partner' })]).toEqual([false, []]);
});

test('a provisional rating is listed after a settled one, however high', () => {
  const { ann, ben, store } = openClub();
  store.database.run(
    "INSERT INTO ratings VALUES ('block', ?, 28, 8, 1, 1), ('block', ?, 26, 2, 100, 60)",
    ann.member,
    ben.member,
  );
  expect(ann.ratings({ id: 'block' }).map(({ name }) => name)).toEqual(['Ben', 'Ann']);
});
