import { expect } from 'vitest';
import { shows } from '../../src/core/tiles/domino.ts';
import { best } from '../../src/core/util/lists.ts';
import { amount, expectTiles, most, seatOf, testClaims, tileOf } from './claims.ts';

const sideOf = ({ table }, seat) => table.fence.halves[seat];

/** A seat's plays of these tiles, with what each charges the other seat, and its own. */
const plays = (trial, round, seat, tiles) =>
  tiles.flatMap((tile) =>
    trial.ways(round, seat, tile).map(({ after }) => ({
      tile,
      after,
      isThrow: sideOf(after, seat) === sideOf(round, seat),
      thrown: trial.gain(after, 1 - seat, round),
      paid: trial.gain(after, seat, round),
    })),
  );
const throws = (...given) => plays(...given).filter(({ isThrow }) => isThrow);
const theirThrows = (trial, round) => throws(trial, round, trial.next, trial.mightHold(trial.next));
const ourThrows = (trial, round) => throws(trial, round, trial.seat, round.hands[trial.seat]);
const biggest = (found) => most(found.map(({ thrown }) => thrown));

function bills(trial, ...texts) {
  const paid = (text, words) => Number(new RegExp(`${words} (\\d+)`).exec(text)?.[1] ?? 0);
  const [good, bad] = texts.map((text) => [paid(text, 'you pay'), paid(text, 'pays')]);
  expect([good, bad]).toEqual([trial.A, trial.B].map((round) => [trial.gain(round), trial.gain(round, trial.next)]));
  expect(good[1] - good[0]).toBeGreaterThan(bad[1] - bad[0]);
  return { good, bad };
}

/** The round after the opponent's biggest throw, which must be with this tile. */
function afterBiggest(trial, round, name) {
  const { tile, after } = best(theirThrows(trial, round), ({ thrown }) => thrown);
  expect(tile).toBe(tileOf(name));
  return after;
}

function throwsBack(trial, round, theirs, ours, back) {
  const replies = ourThrows(trial, afterBiggest(trial, round, theirs));
  expect([replies.find(({ tile }) => tile === tileOf(ours)).thrown, biggest(replies)]).toEqual(
    [back, back].map(Number),
  );
}

function expectExchange(trial, start, reply, answer, result) {
  const grab = (round, seat, tiles, name) => {
    const found = plays(trial, round, seat, tiles);
    if (name === 'a pass') expect(found).toEqual([]);
    const net = ({ thrown, paid }) => thrown - paid;
    const named = best(
      found.filter(({ tile }) => tile === tileOf(name)),
      (play) => net(play) + play.isThrow / 2,
    );
    if (name !== 'a pass') expect(net(named)).toBe(Math.max(...found.map(net)));
    return named?.after ?? round;
  };
  const end = grab(
    grab(start, trial.next, trial.mightHold(trial.next), reply),
    trial.seat,
    start.hands[trial.seat],
    answer,
  );
  const lead = trial.gain(end, trial.next) - trial.gain(end);
  expect(result).toBe(lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'better' : 'worse'} off`);
}

testClaims([['kargul', {}]], {
  'throw-it-over': {
    'with A, *; with B, *': (trial, ...texts) => {
      const { good, bad } = bills(trial, ...texts);
      expect(good[1]).toBeGreaterThan(bad[1]);
    },
  },
  'pay-little': {
    'with A, *; with B, *': (trial, ...texts) => {
      const { good, bad } = bills(trial, ...texts);
      expect(good[0]).toBeLessThan(bad[0]);
    },
  },
  'cheap-answer': {
    "B leaves a * on *'s side, where the unseen * would make you pay *; A leaves a *, where the worst is *": (
      trial,
      dear,
      _who,
      tile,
      more,
      cheap,
      less,
    ) => {
      expect([trial.B, trial.A].map((round) => sideOf(round, trial.next))).toEqual([dear, cheap].map(Number));
      expect(trial.gain(afterBiggest(trial, trial.B, tile), trial.seat, trial.B)).toBe(Number(more));
      expect(biggest(theirThrows(trial, trial.A))).toBe(Number(less));
    },
  },
  'keep-them-short': {
    "A leaves a * on *'s side, which * could match to throw back; B leaves a *, which * could": (
      trial,
      short,
      _who,
      few,
      long,
      many,
    ) => {
      expect([trial.A, trial.B].map((round) => sideOf(round, trial.next))).toEqual([short, long].map(Number));
      expectTiles(
        few,
        theirThrows(trial, trial.A).map(({ tile }) => tile),
      );
      expectTiles(
        many,
        theirThrows(trial, trial.B).map(({ tile }) => tile),
      );
    },
    "A leaves a * on *'s side, a number on which * passed; B leaves a *, which * could match to throw back": (
      trial,
      short,
      _who,
      passer,
      long,
      many,
    ) => {
      expect([trial.A, trial.B].map((round) => sideOf(round, trial.next))).toEqual([short, long].map(Number));
      const { match, position } = trial;
      const passedOn = match.steps
        .slice(0, position)
        .flatMap(({ seat, move }, at) =>
          seat === trial.next && !move.tile ? match.view(null, at).table.fence.halves : [],
        );
      expect([seatOf(passer), passedOn.includes(Number(short))]).toEqual([trial.next, true]);
      expect(theirThrows(trial, trial.A)).toEqual([]);
      expectTiles(
        many,
        theirThrows(trial, trial.B).map(({ tile }) => tile),
      );
    },
  },
  'keep-a-reply': {
    "after A, *'s biggest possible throw is *, and your * throws * back; after B it is *, and your * throws back only *":
      (trial, _who, ...said) => {
        throwsBack(trial, trial.A, ...said.slice(0, 3));
        throwsBack(trial, trial.B, ...said.slice(3));
      },
    "after A, *'s biggest possible throw is *, and your * throws * back; after B it is *, and you hold no * to match it":
      (trial, _who, ...said) => {
        throwsBack(trial, trial.A, ...said.slice(0, 3));
        const after = afterBiggest(trial, trial.B, said[3]);
        expect([sideOf(after, trial.seat), ourThrows(trial, after)]).toEqual([Number(said[4]), []]);
      },
  },
  'load-your-side': {
    'A leaves a * on your side, and if it stays, your * throws * over; B leaves a *, with * to throw at best': (
      trial,
      home,
      name,
      more,
      otherHome,
      less,
    ) => {
      expect([trial.A, trial.B].map((round) => sideOf(round, trial.seat))).toEqual([home, otherHome].map(Number));
      expect(ourThrows(trial, trial.A).find(({ tile }) => tile === tileOf(name)).thrown).toBe(Number(more));
      expect(biggest(ourThrows(trial, trial.B))).toBe(amount(less));
    },
  },
  'keep-a-way-out': {
    "* is your cheapest way to match a * on *'s side later, paying *; A keeps it in hand": (
      trial,
      name,
      number,
      _who,
      price,
    ) => {
      const halves = trial.seat === 0 ? [7, Number(number)] : [Number(number), 7];
      const later = { ...trial.round, table: { ...trial.round.table, fence: { halves, before: null } } };
      const cheapest = best(plays(trial, later, trial.seat, trial.hand), ({ paid }) => -paid);
      expect([cheapest.tile, cheapest.paid]).toEqual([tileOf(name), amount(price)]);
      expect(trial.mightHold(trial.next).some((tile) => shows(tile, Number(number)))).toBe(true);
      expect([trial.A, trial.B].map(({ hands }) => hands[trial.seat].includes(tileOf(name)))).toEqual([true, false]);
    },
  },
  'count-the-exchange': {
    'if each side grabs the most it can, A, then *, then * leaves you *; B, then *, then *, *': (trial, ...said) => {
      expectExchange(trial, trial.A, ...said.slice(0, 3));
      expectExchange(trial, trial.B, ...said.slice(3));
    },
  },
});
