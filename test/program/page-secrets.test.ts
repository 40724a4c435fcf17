import { expect, test } from 'vitest';
import { readRecord } from '../../src/records/read-record.ts';
import { m } from '../../src/room/messages.en.ts';
import { startClub } from '../support/club.ts';
import { hostOnTheWeb } from '../support/hosting.ts';
import { guestAt, memberAt, playToTheEnd } from '../support/pages.ts';
import { savedRecords, until, writeJson } from '../support/program.ts';

/** Asks for everything that could tell more than a seat's own view does. */
async function pry(send) {
  for (const kind of ['hint', 'record', 'snapshot', 'run-to-end']) await send({ kind });
  for (const position of [0, 1]) await send({ kind: 'undo', position });
}

/** The tiles that some messages have in them, as tiles and not as an `unseen` list, which is every one that is hidden. */
function tilesIn(texts) {
  const names = new Set();
  const note = (key, value) => (key === 'unseen' ? undefined : value);
  for (const text of texts)
    for (const [name] of JSON.stringify(JSON.parse(text), note).matchAll(/(?<=["\s])\d-\d(?=["\s])/g)) names.add(name);
  return [...names].sort();
}

test('what a guest is sent does not depend on the seed or the tiles that they cannot see, and has no code', async () => {
  const flags = 'block --players 2 --seed first-secret --first 1 --seat guest:Ann --seat guest:Ben';
  const host = await hostOnTheWeb(flags);
  const [record] = savedRecords();
  // Ann's seven tiles stay, and the rest are dealt backwards.
  const [deal] = record.shuffles;
  const shuffles = [[...deal.slice(0, 7), ...deal.slice(7).reverse()]];
  const twin = await hostOnTheWeb(
    `--resume ${writeJson('twin.json', { ...record, id: 'twin', seed: 'other', shuffles })}`,
  );
  const sent = [];
  for (const { links, invitations } of [host, twin]) {
    await guestAt(links[1]);
    const ann = await guestAt(links[0]);
    ann.seat.play(ann.seat.publicView.legal()[0]);
    await ann.seat.settled();
    await pry((command) => ann.feed.send(command));
    expect([ann.seat.publicView.position, tilesIn(ann.texts)]).toEqual([1, deal.slice(0, 7).sort()]);
    for (const { code } of invitations) expect(ann.texts.join()).not.toContain(code);
    sent.push(ann.texts.map((text) => JSON.parse(text, (key, value) => (key === 'groupLink' ? null : value))));
  }
  expect(sent[0]).toEqual(sent[1]);
});

test('an onlooker is sent only the tiles on the table, and nobody a seed or a code that is not theirs', async () => {
  const { link, invitation } = await startClub('--web 0');
  const [ann, ben, cy] = [await memberAt(link, 'Ann'), await memberAt(link, 'Ben'), await memberAt(link, 'Cy')];
  const options = { players: 2, rounds: 1, first: 1 };
  const id = await ann.lobby.ask('open', { game: 'block', options, seats: ['me', 'open'], turnMs: 600_000 });
  await ben.lobby.ask('join', { id });
  for (const { lobby } of [ann, ben, cy]) await lobby.ask('go', { id });
  await until(() => ann.lobby.sitting);
  const { seat } = ann.lobby.sitting;
  const [move] = seat.publicView.legal();
  seat.play(move);
  await seat.settled();
  for (const { lobby, feed } of [ben, cy]) {
    await pry((command) => lobby.ask('seat', { command }));
    for (const kind of ['record', 'tables', 'members', 'history']) await feed.send({ kind, id });
  }
  const refusal = await cy.lobby.ask('seat', { command: { kind: 'read', text: '6-6' } });
  const [toBen, toCy] = [[...ben.texts], [...cy.texts]];

  await playToTheEnd(seat, ben.lobby.sitting.seat);
  const record = JSON.parse(await cy.lobby.ask('record', { id }));
  const bens = readRecord(record)
    .view(1, 0)
    .hand.map(({ name }) => name);
  expect(refusal).toEqual({ refusal: m.notYourTurn });
  expect([tilesIn(toCy), tilesIn(toBen)]).toEqual([[move.tile.name], [move.tile.name, ...bens].sort()]);
  const annsCode = ann.lobby.state.link.link.url.split('#')[1];
  for (const secret of [record.seed, invitation.code, annsCode])
    expect([...toBen, ...toCy].join()).not.toContain(secret);
});

test("a guest is not told what an outside bot's fault was", async () => {
  const { links, seen } = await hostOnTheWeb([
    'kargul',
    '--seat',
    'guest:Ann',
    '--seat',
    'exec:read line; echo my-secret',
  ]);
  const ann = await guestAt(links[0]);
  ann.seat.advance(null);
  ann.seat.play(ann.seat.publicView.legal()[0]);
  await ann.goodbye();
  await until(() => seen.stderr.includes('my-secret'));
  expect(ann.heard('feed').at(-1).message).toMatchObject({ kind: 'failed', reason: m.cannotGoOn });
  expect(ann.texts.join()).not.toContain('my-secret');
});
