import { expect } from 'vitest';
import { domino, isDouble, pipsIn, shows } from '../../src/core/tiles/domino.ts';
import { best, minus, range, sum } from '../../src/core/util/lists.ts';
import { countOf } from '../../src/games/chain/count.ts';
import { amount, expectTiles, most, numbersIn, SHEDS, seatOf, testClaims, tileOf } from './claims.ts';

/** The numbers whose double the rules would accept. */
const ends = (trial, round) => range(13).filter((number) => trial.fitting(round, [domino(number, number)]).length > 0);
const showing = (tiles, number) => tiles.filter((tile) => shows(tile, Number(number)));
const rest = (trial, round) => round.hands[trial.seat];
const partnerOf = ({ seat }) => (seat + 2) % 4;
const expectEnds = (trial, round, text) => expect(numbersIn(text)).toEqual(ends(trial, round));

function expectLacks(trial, seat, text) {
  expect(numbersIn(text).flatMap((number) => showing(trial.round.hands[seat], number))).toEqual([]);
  const { match, position } = trial;
  const wasStuckOn = (number) =>
    match.steps.slice(0, position).some(({ seat: mover, move }, at) => {
      const round = { ...trial.round, table: match.view(null, at).table };
      return mover === seat && !move.tile && ends(trial, round).includes(number);
    });
  expect(numbersIn(text).every(wasStuckOn)).toBe(true);
}

/** That a seat laid a tile that no rule or draw forced on it, and so left a number at an end. */
function expectBroughtOut(trial, seat, number, name) {
  const { match, position } = trial;
  const at = match.steps.slice(0, position).findIndex(({ move }) => move.tile === tileOf(name));
  expect(match.steps[at].seat).toBe(seat);
  if (at === 0) expect(match.legal(0).length).toBeGreaterThan(1);
  else expect([match.steps[at - 1].move.kind === 'draw', isDouble(tileOf(name))]).toEqual([false, false]);
  expect(ends(trial, { ...trial.round, table: match.view(null, at + 1).table })).toContain(Number(number));
  expect(showing([tileOf(name)], number)).toHaveLength(1);
  expect(showing(trial.unseen, number)).not.toEqual([]);
}

/** The round after a blocking move, once the boneyard has been drawn. */
function expectBlock(trial, blocker, dead, open, left) {
  let round = trial[blocker];
  expectEnds(trial, round, dead);
  while (round.table.turn !== null) {
    const [move] = trial.rules.moves(round.table, round.hands[round.table.turn]);
    expect(move.tile).toBeNull();
    round = trial.rules.play(round, move);
  }
  expect(round.table.outcome.kind).toBe('stalemate');
  expectEnds(trial, trial[open], left);
  return round;
}

const likely = ({ unseen }, hands) =>
  Math.round((sum(hands.map(({ length }) => length)) * pipsIn(unseen)) / unseen.length);

const CHAIN = {
  'block-when-light': {
    '* blocks the round, as no * is left to play, with about * pips on your side against about *; * leaves *': (
      trial,
      blocker,
      dead,
      ours,
      theirs,
      open,
      left,
    ) => {
      const { hands } = expectBlock(trial, blocker, dead, open, left);
      expect(Number(ours)).toBe(pipsIn(hands[trial.seat]) + likely(trial, [hands[partnerOf(trial)]]));
      expect(Number(theirs)).toBe(likely(trial, [hands[trial.next], hands[(trial.seat + 3) % 4]]));
      expect(Number(ours) < Number(theirs)).toBe(blocker === 'A');
    },
    '* blocks the round, as no * is left to play, with * in your hand against about * for *; * leaves *': (
      trial,
      blocker,
      dead,
      ours,
      theirs,
      rival,
      open,
      left,
    ) => {
      const { hands } = expectBlock(trial, blocker, dead, open, left);
      expect([amount(ours), Number(theirs)]).toEqual([
        pipsIn(hands[trial.seat]),
        likely(trial, [hands[seatOf(rival)]]),
      ]);
      expect(amount(ours) < Number(theirs)).toBe(blocker === 'A');
    },
  },
  'hold-the-last': {
    'nobody else has *, so A keeps an end for your * alone; B keeps no such end': (trial, a, tiles) => {
      const [number] = numbersIn(a);
      const own = (round) =>
        ends(trial, round).filter(
          (end) => showing(rest(trial, round), end).length && !showing(trial.unseen, end).length,
        );
      expect(own(trial.A)).toContain(number);
      expectTiles(tiles, showing(rest(trial, trial.A), number));
      expect(own(trial.B)).toEqual([]);
    },
  },
  'play-to-the-knock': {
    '* could not play on *, and A leaves nothing else; B leaves * to play on': (trial, who, lacked, usable) => {
      expectLacks(trial, seatOf(who), lacked);
      expectEnds(trial, trial.A, lacked);
      expect(ends(trial, trial.B)).toEqual(expect.arrayContaining(numbersIn(usable)));
      expect(trial.fitting(trial.A, trial.round.hands[seatOf(who)])).toEqual([]);
    },
    '* could not play on *, and A leaves just * besides; B leaves * to play on': (
      trial,
      who,
      lacked,
      besides,
      usable,
    ) => {
      expectLacks(trial, seatOf(who), lacked);
      expectEnds(trial, trial.A, `${lacked} ${besides}`);
      expect(ends(trial, trial.B)).toEqual(expect.arrayContaining(numbersIn(usable)));
      expect(numbersIn(usable).length).toBeGreaterThan(numbersIn(besides).length);
    },
  },
  'cover-for-partner': {
    'your partner could not play on *, which B leaves open; A leaves * to play on': (trial, lacked, usable) => {
      expectLacks(trial, partnerOf(trial), lacked);
      expect(ends(trial, trial.B)).toEqual(expect.arrayContaining(numbersIn(lacked)));
      expect(ends(trial, trial.A)).toEqual(expect.arrayContaining(numbersIn(usable)));
    },
  },
  'shed-the-double': {
    '* fits only *s, so lay it while it can go; * can wait, as it fits *': (trial, double, number, other, numbers) => {
      expect(tileOf(double)).toBe(domino(Number(number), Number(number)));
      expect(minus(trial.hand, rest(trial, trial.A))).toEqual([tileOf(double)]);
      expect(rest(trial, trial.A)).toContain(tileOf(other));
      expect([...new Set(numbersIn(other))]).toEqual(numbersIn(numbers));
    },
  },
  'long-suit': {
    'A leaves *s open, and you hold * more of them, with * unseen; B leaves *': (trial, number, held, unseen, left) => {
      expect([trial.A, trial.B].map((round) => ends(trial, round).includes(Number(number)))).toEqual([true, false]);
      expectTiles(held, showing(rest(trial, trial.A), number));
      expectTiles(unseen, showing(trial.unseen, number));
      expectEnds(trial, trial.B, left);
    },
  },
  'partners-number': {
    'your partner brought out *s with *, and may hold more: A leaves * open, and B does not': (trial, number, tile) => {
      expectBroughtOut(trial, partnerOf(trial), number, tile);
      expect([trial.A, trial.B].map((round) => ends(trial, round).includes(Number(number)))).toEqual([true, false]);
    },
  },
  'cover-their-number': {
    '* brought out *s with *, and may hold more: B leaves * open, and A does not': (trial, who, number, tile) => {
      expectBroughtOut(trial, seatOf(who), number, tile);
      expect([trial.A, trial.B].map((round) => ends(trial, round).includes(Number(number)))).toEqual([false, true]);
    },
  },
  'few-answers': {
    'A leaves *, a fit for * of the *; B leaves *, a fit for *': (trial, left, few, all, otherLeft, many) => {
      expectEnds(trial, trial.A, left);
      expectEnds(trial, trial.B, otherLeft);
      const fits = [trial.A, trial.B].map((round) => trial.fitting(round, trial.unseen).length);
      expect([few, many, all].map(amount)).toEqual([...fits, trial.unseen.length]);
      expect(fits[0]).toBeLessThan(fits[1]);
      if (trial.match.steps.slice(0, trial.position).some(({ move }) => move.kind === 'draw')) return;
      const answers = [trial.A, trial.B].map((round) => trial.fitting(round, trial.mightHold(trial.next)).length);
      expect(answers[0]).toBeLessThan(answers[1]);
    },
  },
  'keep-an-answer': {
    'B leaves *, and nothing in your hand fits; after A, * would': (trial, left, tiles) => {
      expectEnds(trial, trial.B, left);
      expect(trial.fitting(trial.B, rest(trial, trial.B))).toEqual([]);
      expectTiles(tiles, trial.fitting(trial.A, rest(trial, trial.A)));
    },
    'A leaves *, so you hold a tile for every end; B leaves * open, with none in your hand': (trial, left, missing) => {
      expectEnds(trial, trial.A, left);
      const bare = (round) => ends(trial, round).filter((end) => showing(rest(trial, round), end).length === 0);
      expect([bare(trial.A), bare(trial.B)]).toEqual([[], numbersIn(missing)]);
    },
  },
  'keep-your-numbers': {
    'B gives up the last of your *, leaving * different numbers in hand; A leaves *': (trial, lost, fewer, more) => {
      const held = (tiles) => range(13).filter((number) => showing(tiles, number).length > 0);
      expect(minus(held(trial.hand), held(rest(trial, trial.B)))).toEqual(numbersIn(lost));
      expect([trial.B, trial.A].map((round) => held(rest(trial, round)).length)).toEqual([fewer, more].map(Number));
    },
  },
  'shed-heavy': SHEDS,
};

testClaims(
  [
    ['block', {}],
    ['partner', {}],
    ['draw', { players: 2 }],
    ['partner', { style: 'dominican', first: 2 }],
    ['block', { players: 2, hand: 12 }],
    ['draw', { drawing: 'one' }],
    ['partner', { style: 'cuban' }],
  ],
  CHAIN,
);

/** What laying a tile scores for its count, leaving out the pips of a round that it ends. */
const counted = (trial, after, seat, before) =>
  trial.gain(after, seat, before) -
  (after.table.outcome?.winner === trial.rules.sideOf(after.table.options, seat) ? after.table.outcome.points : 0);
const worth = (trial, round, seat, tile) => {
  const before = {
    ...round,
    table: {
      ...round.table,
      scores: trial.round.table.scores.map(
        (score, each) => score + (each % 2 === trial.seat % 2 ? counted(trial, round, trial.seat, trial.round) : 0),
      ),
    },
  };
  return most(trial.ways(before, seat, tile).map(({ after }) => counted(trial, after, seat, before)));
};

function expectCounts(trial, ...figures) {
  const made = (round) => [countOf(round.table.chain), counted(trial, round, trial.seat, trial.round)];
  expect(figures.map(amount)).toEqual([...made(trial.A), ...made(trial.B)]);
}

function expectReplies(trial, round, tiles, highest) {
  const points = (tile) => worth(trial, round, trial.next, tile);
  expectTiles(tiles, trial.unseen.filter(points));
  expect(most(trial.unseen.map(points))).toBe(Number(highest));
}

testClaims(
  [
    ['all-fives', {}],
    ['fives-and-threes', {}],
    ['fives-and-threes', { target: 9 }],
    ['all-fives', { players: 4 }],
    ['fives-and-threes', { players: 4 }],
  ],
  {
    ...CHAIN,
    'take-the-score': {
      'A makes the ends add up to *, which scores *; B makes *, which scores *': expectCounts,
      'A goes out with the ends adding up to *, and the tile scores *; B makes *, and scores *': (
        trial,
        ...figures
      ) => {
        expect(trial.A.table.outcome.kind).toBe('chip-out');
        expectCounts(trial, ...figures);
      },
    },
    'leave-no-score': {
      'after B, * could score, for as much as *; after A, no unseen tile could': (trial, many, high) => {
        expectReplies(trial, trial.B, many, high);
        expectReplies(trial, trial.A, 'none', 0);
      },
      'after B, * could score, for as much as *; after A, *, for at most *': (trial, many, high, few, low) => {
        expectReplies(trial, trial.B, many, high);
        expectReplies(trial, trial.A, few, low);
        expect(Number(low)).toBeLessThanOrEqual(Number(high));
      },
    },
    'set-up-a-score': {
      'if the ends stay as A leaves them, your * scores * next turn; after B, your best would score *': (
        trial,
        tile,
        more,
        less,
      ) => {
        const points = (round) => (each) => worth(trial, round, trial.seat, each);
        expect(rest(trial, trial.A)).toContain(tileOf(tile));
        expect(points(trial.A)(tileOf(tile))).toBe(Number(more));
        expect(points(trial.B)(best(rest(trial, trial.B), points(trial.B)))).toBe(amount(less));
      },
    },
  },
);
