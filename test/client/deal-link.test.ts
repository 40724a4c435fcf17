import { expect, test } from 'vitest';
import { matchInQuery, queryOf } from '../../src/client/menu/deal-link.ts';
import { fillSeats } from '../../src/core/match/seats.ts';
import { newMatch, SETUPS } from '../support/matches.ts';

const opened = (game, query) => matchInQuery(game, [...new URLSearchParams(query)]);
const kinds = ({ seats }) => seats.map(({ player }) => player);

test.each(SETUPS)('the link to a deal of %s %j brings back its options, seats and tiles', (id, options) => {
  const match = newMatch(id, options, 'a & b=ñ');
  for (const named of [[{ player: 'human' }], [{ player: 'easy' }, { player: 'human', name: 'Ann' }]]) {
    match.seats = fillSeats(named, match.options.players, 'hard');
    const query = String(new URLSearchParams(queryOf(match)));
    const again = opened(id, query);
    expect([again.options, kinds(again), again.view(0)]).toEqual([match.options, kinds(match), match.view(0)]);
    expect(query).not.toContain('Ann');
  }
});

test("a link takes a game's other names, and keys as flags spell them", () => {
  expect(opened('dominicano', 'rounds=1&speed=instant').options).toMatchObject({ style: 'dominican', rounds: 1 });
  expect(opened('block', 'chip-out=both&teams').options).toMatchObject({ chipOut: 'both', teams: true });
});

test.each([
  ['playres=2', /"playres".*Did you mean players/s],
  ['players=99', /players.*2 to 8/],
  ['bots=herd', /bots.*hard/],
  ['seat=exec:python3', /cannot seat an outside bot/],
  ['seat=guest', /host/],
])('a link with %s is refused, with the cause', (query, cause) => expect(() => opened('block', query)).toThrow(cause));
