import { expect } from 'vitest';
import { pipsIn } from '../../src/core/tiles/domino.ts';
import { minus, replaced, sum } from '../../src/core/util/lists.ts';
import { amount, expectTiles, most, testClaims, tileOf, tilesIn } from './claims.ts';

const melds = (trial, round, seat, tile) => trial.ways(round, seat, tile).filter(({ move }) => move.kind !== 'discard');
const worth = (trial, round, tile) =>
  most(melds(trial, round, trial.next, tile).map(({ after }) => trial.gain(after, trial.next, round)));
const takers = (trial, round) => trial.unseen.filter((tile) => worth(trial, round, tile) > 0);
const melded = ({ table }) => sum(table.melds.map(({ tiles }) => pipsIn(tiles)));

/** Every round that the rest of the turn can lead to with no tile that is drawn in it, and the tiles played to get there. */
function turnsFrom(trial, round, tiles) {
  const { table, hands } = round;
  const moves = table.turn === trial.seat ? trial.rules.moves(table, hands[trial.seat]) : [];
  const held = moves.filter(({ tile }) => trial.hand.includes(tile));
  return [
    { round, tiles },
    ...held.flatMap((move) => turnsFrom(trial, trial.rules.play(round, move), [...tiles, move.tile])),
  ];
}
const turnsAfter = (trial, move) => turnsFrom(trial, trial.rules.play(trial.round, move), [move.tile]);
const mostMelded = (trial, move) =>
  most(turnsAfter(trial, move).map(({ round }) => melded(round))) - melded(trial.round);
const waysOut = (trial, move) => turnsAfter(trial, move).filter(({ round }) => round.hands[trial.seat].length === 0);

function goesOut(trial, ...named) {
  expect(trial.round.stock).toEqual([]);
  expect(waysOut(trial, trial.better).map(({ tiles }) => tiles)).toContainEqual(tilesIn(named.join()));
  expect(waysOut(trial, trial.other)).toEqual([]);
}

function takes(trial, tiles, points) {
  expectTiles(tiles, minus(trial.round.table.row, trial.A.table.row));
  expect([trial.A, trial.B].map((round) => melded(round) - melded(trial.round))).toEqual([Number(points), 0]);
}

testClaims(
  [
    ['canton', {}],
    ['canton', { drawAfter: 'play' }],
    ['canton', { players: 3 }],
  ],
  {
    'going-out': {
      'with the boneyard empty, melding *, and discarding * goes out, and scores the pips that others hold; B cannot go out this turn':
        goesOut,
      'with the boneyard empty, melding * goes out, and scores the pips that others hold; B cannot go out this turn':
        goesOut,
    },
    'take-the-meld': {
      'A takes * for *, and keeps the turn; B passes that up': (trial, tiles, points) => {
        takes(trial, tiles, points);
        expect(trial.A.table.turn).toBe(trial.seat);
      },
      'A takes * for * as it goes out; B takes nothing': (trial, tiles, points) => {
        takes(trial, tiles, points);
        expect(trial.A.table.turn).toBeNull();
      },
    },
    'order-of-melds': {
      'A lets * meld next, for * in all; starting by B, this hand makes * at most': (trial, next, more, less) => {
        const runs = turnsAfter(trial, trial.better).filter(
          ({ round }) => melded(round) - melded(trial.round) === Number(more),
        );
        expect(runs.map(({ tiles }) => tiles.slice(1))).toContainEqual(tilesIn(next));
        expect(mostMelded(trial, trial.other)).toBe(Number(less));
      },
      'A scores *; starting by B, this hand makes * at most': (trial, more, less) =>
        expect([melded(trial.A) - melded(trial.round), mostMelded(trial, trial.other)]).toEqual(
          [more, less].map(Number),
        ),
    },
    'safe-discard': {
      'after A, * could meld; after B, * could': (trial, few, many) => {
        expect(trial.A.table.turn).toBe(trial.next);
        expectTiles(few, takers(trial, trial.A));
        expectTiles(many, takers(trial, trial.B));
      },
    },
    bait: {
      'A sets up your *: of the * discards that could come next, * would leave you a meld; after B, * would': (
        trial,
        tile,
        all,
        often,
        seldom,
      ) => {
        const rows = (round) =>
          trial.unseen.flatMap((each) =>
            trial.ways(round, trial.next, each).filter(({ move }) => move.kind === 'discard'),
          );
        const leaving = (round, tiles) =>
          rows(round).filter(({ after }) => tiles.some((each) => melds(trial, after, trial.seat, each).length > 0))
            .length;
        const [kept, otherKept] = [trial.better, trial.other].map((move) => minus(trial.hand, [move.tile]));
        expect([all, often, seldom].map(amount)).toEqual([
          rows(trial.A).length,
          leaving(trial.A, kept),
          leaving(trial.B, otherKept),
        ]);
        expect(kept).toContain(tileOf(tile));
        expect(leaving(trial.A, [tileOf(tile)])).toBeGreaterThan(0);
      },
    },
    'give-little': {
      'after A, * could meld, for * on average; after B, *, for *': (trial, few, less, many, more) => {
        for (const [round, tiles, points] of [
          [trial.A, few, less],
          [trial.B, many, more],
        ]) {
          const found = takers(trial, round);
          expectTiles(tiles, found);
          expect(Math.round(sum(found.map((tile) => worth(trial, round, tile))) / found.length)).toBe(Number(points));
        }
      },
    },
    'safe-row': {
      'after B, any discard from this hand lets at least * meld; A can hold that to *': (trial, many, few) => {
        const fewest = (move) =>
          Math.min(
            ...turnsAfter(trial, move).flatMap(({ round }) =>
              round.table.turn === trial.next ? takers(trial, round).length : [],
            ),
          );
        expect([fewest(trial.other), fewest(trial.better)]).toEqual([many, few].map(amount));
      },
    },
    'spare-total': {
      '* is spare, as * has * too and makes the same melds; * is your only tile with *': (
        trial,
        spare,
        twin,
        pips,
        only,
        total,
      ) => {
        expect([trial.better.tile, trial.other.tile]).toEqual([spare, only].map(tileOf));
        expect(trial.A.hands[trial.seat]).toContain(tileOf(twin));
        expect([spare, twin].map((name) => tileOf(name).pips)).toEqual([pips, pips].map(amount));
        expect(trial.hand.filter((tile) => tile.pips === Number(total))).toEqual([tileOf(only)]);
      },
    },
  },
);

/** What an unseen tile would capture, if it were the opponent's next. */
function captured(trial, round, tile) {
  expect(round.table.turn).toBe(trial.next);
  const turned = {
    ...round,
    table: { ...round.table, turned: tile },
    hands: replaced(round.hands, trial.next, [tile]),
  };
  const moves = trial.rules.moves(turned.table, [tile]);
  return most(moves.map((move) => trial.gain(trial.rules.play(turned, move), trial.next, round)));
}
const captures = (trial, round) => trial.unseen.map((tile) => captured(trial, round, tile));

function scores(trial, points, tiles) {
  expect(trial.gain(trial.A)).toBe(Number(points));
  expectTiles(tiles, trial.A.table.captures.at(-1).tiles);
}

function risks(trial, tile, more, less = 0) {
  expect(trial.unseen).toContain(tileOf(tile));
  expect([captured(trial, trial.B, tileOf(tile)), most(captures(trial, trial.A))]).toEqual([more, less].map(Number));
}

testClaims([['tsung-shap', {}]], {
  'take-the-capture': {
    'A scores *, with *; B lets * claim that instead': (trial, points, tiles) => {
      scores(trial, points, tiles);
      const claims = trial.rules.moves(trial.B.table, []).filter(({ kind }) => kind === 'claim');
      expect(claims.map((claim) => trial.gain(trial.rules.play(trial.B, claim), trial.next))).toContain(Number(points));
    },
    'A scores *, with *; B scores *': (trial, points, tiles, less) => {
      scores(trial, points, tiles);
      expect(trial.gain(trial.B)).toBe(amount(less));
    },
  },
  'safe-end': {
    'after B, an unseen * would capture *; after A, no unseen tile could capture': risks,
    'after B, an unseen * would capture *; after A, no unseen tile could capture more than *': risks,
    'after B, * of the * could capture; after A, only *': (trial, many, all, few) => {
      const count = (round) => captures(trial, round).filter(Boolean).length;
      expect([many, all, few].map(amount)).toEqual([count(trial.B), trial.unseen.length, count(trial.A)]);
    },
  },
});
