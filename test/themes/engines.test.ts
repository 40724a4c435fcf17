import { expect } from 'vitest';
import { domino, isDouble, shows } from '../../src/core/tiles/domino.ts';
import { minus, replaced } from '../../src/core/util/lists.ts';
import { amount, expectTiles, most, SHEDS, seatOf, testClaims, tileOf, tilesIn } from './claims.ts';

const rest = (trial, round) => round.hands[trial.seat];

/** The round as an ordinary turn of this seat's would find it. */
const inTurn = (round, turn) => ({ ...round, table: { ...round.table, turn, openDouble: null, chained: null } });

function onOwnTrain(trial, round) {
  const now = inTurn(round, trial.seat);
  const moves = trial.rules.moves(now.table, rest(trial, now)).filter(({ train }) => train === trial.seat);
  return moves.map((move) => ({ tile: move.tile, after: trial.rules.play(now, move) }));
}

const longestRun = (trial, round) => most(onOwnTrain(trial, round).map(({ after }) => 1 + longestRun(trial, after)));

/** Whether the next seat could lay some tile on the mover's train. */
function isOpenToOthers(trial, round) {
  const { end } = round.table.trains[trial.seat];
  return trial
    .ways(inTurn(round, trial.next), trial.next, domino(end, end))
    .some(({ move }) => move.train === trial.seat);
}

const mustDraw = (trial, round) =>
  round.table.turn === trial.seat && !trial.rules.moves(round.table, rest(trial, round))[0].tile;

testClaims(
  [
    ['mexican-train', { set: 9 }],
    ['mexican-train', { players: 7 }],
    ['mexican-train', { set: 9, players: 3, firstTurn: 'free' }],
  ],
  {
    'lay-it-now': {
      'a first turn lays any number of tiles, so A goes down now without using up a later turn': (trial) => {
        expect([trial.round.table.chained > 0, rest(trial, trial.B)]).toEqual([true, trial.hand]);
        expect([rest(trial, trial.A).length, mustDraw(trial, trial.A)]).toEqual([trial.hand.length - 1, false]);
      },
    },
    'double-and-cover': {
      'A can be covered at once by *, so two tiles go in one turn; B lays one': (trial, cover) => {
        expect(trial.A.table.turn).toBe(trial.seat);
        expect(trial.rules.moves(trial.A.table, rest(trial, trial.A)).map(({ tile }) => tile)).toContain(tileOf(cover));
        expect([trial.B.table.turn === trial.seat, rest(trial, trial.B).length]).toEqual([
          false,
          trial.hand.length - 1,
        ]);
      },
    },
    'keep-your-run': {
      'after A, your train can take * in a row (*); after B, *': (trial, more, tiles, fewer) => {
        expect([trial.A, trial.B].map((round) => longestRun(trial, round))).toEqual([more, fewer].map(amount));
        expect(tilesIn(tiles).every(isDouble)).toBe(false);
        let round = trial.A;
        for (const named of tilesIn(tiles)) round = onOwnTrain(trial, round).find(({ tile }) => tile === named).after;
        expect(tilesIn(tiles).length + longestRun(trial, round)).toBe(amount(more));
      },
    },
    'spares-first': {
      'A sheds a tile that your longest run does not need; * can wait, as nobody else may play on your train': (
        trial,
        kept,
      ) => {
        expect(longestRun(trial, trial.A)).toBe(longestRun(trial, trial.round));
        expect(onOwnTrain(trial, trial.A).map(({ tile }) => tile)).toContain(tileOf(kept));
        expect([isOpenToOthers(trial, trial.A), mustDraw(trial, trial.A)]).toEqual([false, false]);
      },
    },
    'lift-the-mark': {
      'A takes the mark off, so that nobody else may play there; B leaves your train open to everyone': (trial) => {
        expect([trial.round, trial.A, trial.B].map((round) => isOpenToOthers(trial, round))).toEqual([
          true,
          false,
          true,
        ]);
        expect(mustDraw(trial, trial.A)).toBe(false);
      },
    },
    'shed-heavy': SHEDS,
  },
);

const BLANK = domino(0, 0);
const toes = (tiles, number) => tiles.filter((tile) => shows(tile, number) && !isDouble(tile));
const hasEnd = ({ rules }, { table }, number) => rules.publish(table).ends.includes(Number(number));

/** What a tile counts when it is all that the mover holds, and the next seat goes out. */
function penalty(trial, tile) {
  const { round, seat, next, other } = trial;
  const hands = replaced(replaced(round.hands, seat, [tile]), next, [other.tile]);
  return trial.gain(trial.rules.play({ ...round, hands, table: { ...round.table, turn: next } }, other));
}

function keepsTheToe(trial, double, toe) {
  const { high } = tileOf(double);
  const left = [trial.round, trial.A, trial.B].map((round) => toes(rest(trial, round), high));
  expect(left).toEqual([[tileOf(toe)], [tileOf(toe)], []]);
}

testClaims(
  [
    ['chickenfoot', {}],
    ['chickenfoot', { players: 7 }],
  ],
  {
    'lose-the-blank': {
      '0-0 counts * if it is left in hand, and can go now; B keeps it': (trial, points) => {
        expect([trial.A, trial.B].map((round) => rest(trial, round).includes(BLANK))).toEqual([false, true]);
        expect(penalty(trial, BLANK)).toBe(Number(points));
      },
      'A makes an end of 0 for your 0-0, which counts * if it is left in hand; after B there is none': (
        trial,
        points,
      ) => {
        expect([trial.A, trial.B].map((round) => hasEnd(trial, round, 0))).toEqual([true, false]);
        expect([rest(trial, trial.A).includes(BLANK), penalty(trial, BLANK)]).toEqual([true, Number(points)]);
      },
    },
    'foot-on-the-knock': {
      '* could not play on *s, and after A nothing else may be played until it has three toes': (
        trial,
        who,
        number,
      ) => {
        expect([seatOf(who), trial.A.table.foot]).toEqual([trial.next, { number: Number(number), needs: 3 }]);
        expect(trial.fitting(trial.A, trial.A.hands[trial.next])).toEqual([]);
      },
    },
    'keep-a-toe': {
      'your * will need toes, and * is your only other *; A keeps it': (trial, double, toe) => {
        expect(rest(trial, trial.A)).toContain(tileOf(double));
        keepsTheToe(trial, double, toe);
      },
      '* is unseen, and if it is laid, * is your only toe for it; A keeps that toe': (trial, double, toe) => {
        expect(trial.unseen).toContain(tileOf(double));
        keepsTheToe(trial, double, toe);
      },
    },
    'foot-you-can-fill': {
      '* makes everyone play *s, while you hold * for its toes; B leaves the double in hand': (
        trial,
        double,
        number,
        tiles,
      ) => {
        expectTiles(tiles, trial.fitting(trial.A, rest(trial, trial.A)));
        expect(minus(trial.fitting(trial.A, trial.unseen), toes(trial.unseen, Number(number)))).toEqual([]);
        expect(rest(trial, trial.B)).toContain(tileOf(double));
      },
    },
    'open-your-double': {
      'A leaves an end of * for your *, which fits nothing else; after B there is none': (trial, number, double) => {
        expect(rest(trial, trial.A)).toContain(tileOf(double));
        expect(tileOf(double)).toBe(domino(Number(number), Number(number)));
        expect([trial.A, trial.B].map((round) => hasEnd(trial, round, number))).toEqual([true, false]);
      },
    },
    'shed-heavy': SHEDS,
  },
);
