import { expect } from 'vitest';
import { DOUBLE_SIX, domino, isDouble, shows } from '../../src/core/tiles/domino.ts';
import { range, sum } from '../../src/core/util/lists.ts';
import { amount, expectTiles, seatOf, testClaims, tileOf } from './claims.ts';

const SUITS = ['blanks', 'aces', 'deuces', 'treys', 'fours', 'fives', 'sixes', 'doubles', 'no trumps'];
const COUNT = { '5-5': 10, '6-4': 10, '5-0': 5, '4-1': 5, '3-2': 5 };

const count = (...tiles) => sum(tiles.map(({ name }) => COUNT[name] ?? 0));
const trumpsAmong = (tiles, trumps) => tiles.filter((tile) => (trumps === 7 ? isDouble(tile) : shows(tile, trumps)));
const trickIn = ({ table }) => table.trick ?? table.lastTrick;
const partnerOf = ({ seat }) => (seat + 2) % 4;

/** The round once the mover has led a tile, under these trumps. */
function led(trial, tile, trumps = trial.round.table.trumps) {
  const table = { ...trial.round.table, trumps, trick: null, contract: { seat: trial.seat, bid: 30 } };
  return trial.rules.play({ ...trial.round, table }, { kind: 'play', tile });
}

/** The unseen tiles that a hand of them all would have to follow with. */
function followers(trial, round) {
  const moves = trial.rules.moves(round.table, DOUBLE_SIX);
  return trial.unseen.filter((tile) => moves.some((move) => move.tile === tile));
}

const beating = (trial, round, tiles) =>
  tiles.filter((tile) => trickIn(trial.ways(round, trial.next, tile)[0].after).winner.tile === tile);

function outranking(trial, tile, trumps) {
  const round = led(trial, tile, trumps);
  return beating(trial, round, followers(trial, round));
}

const atRisk = (trial, tile, trumps) =>
  [tile, ...followers(trial, led(trial, tile, trumps))].filter((each) => count(each));

const offsOf = (trial, trumps) =>
  trial.hand.filter((tile) => trumpsAmong([tile], trumps).length === 0 && outranking(trial, tile, trumps).length > 0);

function expectSuit(trial, tile, name) {
  const { trumps, trick } = led(trial, tile).table;
  expect(name).toBe(trick.suit === trumps ? 'trumps' : SUITS[trick.suit]);
}

function expectAppraisal(trial, text) {
  const [, end] = /^this is a hand for nello, as every tile has an end of (\d) or less$/.exec(text) ?? [];
  if (end)
    return expect([trial.round.table.options.nello, Math.max(...trial.hand.map(({ low }) => low))]).toEqual([
      true,
      Number(end),
    ]);
  const [, suit, held = '', offs] = /^with (no trumps|\w+)(?: as trumps \((.+?)\))?, (th.+)$/.exec(text);
  const trumps = SUITS.indexOf(suit);
  expectTiles(held || 'none', trumpsAmong(trial.hand, trumps));
  const said = [...offs.matchAll(/(\d-\d)(?: \(|, which risks )(\w+)/g)].map(([, tile, risk]) => [tile, amount(risk)]);
  const found = offsOf(trial, trumps).map((tile) => [tile.name, count(...atRisk(trial, tile, trumps))]);
  expect(said.sort()).toEqual(found.sort());
}

/** How the bidders score once the others have taken so many points, and they the rest. */
function scoreLosing(trial, bid, lost) {
  const { seat } = trial;
  const hands = range(4).map((step) => [domino(6, [6, 1, 2, 3][(step - seat + 4) % 4])]);
  const taken = seat % 2 === 0 ? [41 - lost, lost] : [lost, 41 - lost];
  let round = {
    hands,
    stock: [],
    table: { ...trial.round.table, contract: { seat, bid: Number(bid) }, trumps: 6, taken },
  };
  while (round.table.turn !== null)
    round = trial.rules.play(round, { kind: 'play', tile: round.hands[round.table.turn][0] });
  return trial.gain(round);
}

const expectToSpare = (trial, bid, spare) =>
  expect([0, 1].map((more) => scoreLosing(trial, bid, amount(spare) + more) > 0)).toEqual([true, false]);

const holder = ({ round }) => round.table.contract?.seat;

/** A form of advice on a bid, which begins with an appraisal of the hand. */
const onBid =
  (check) =>
  (trial, appraisal, ...said) => {
    expectAppraisal(trial, appraisal);
    check(trial, ...said);
  };

function expectDeclaration(trial, { trumps }, text) {
  const offs = offsOf(trial, trumps);
  const risk = count(...new Set(offs.flatMap((tile) => atRisk(trial, tile, trumps))));
  const [, offsSaid, riskSaid = 'no'] = / (\w+) offs?(?: risking (\w+) count)?$/.exec(text);
  expect([offsSaid, riskSaid].map(amount)).toEqual([offs.length, risk]);
  if (trumps === 8) return expect(text).toMatch(/^playing without trumps/);
  const held = trumpsAmong(trial.hand, trumps);
  const hasTop = held.some((tile) => outranking(trial, tile, trumps).length === 0);
  expect(text).toMatch(
    new RegExp(`^${SUITS[trumps]} give ${held.length} trumps? ${hasTop ? 'with' : 'without'} the highest`),
  );
}

function expectAdds(trial, round, tile, points) {
  expect(trickIn(round).plays.at(-1).tile).toBe(tileOf(tile));
  expect(trickIn(round).points - trial.round.table.trick.points).toBe(amount(points));
}

const expectWinner = (round, seat, tile) => expect(trickIn(round).winner).toEqual({ seat, tile: tileOf(tile) });

function expectKept(trial, used, kept, why) {
  expect([trial.better.tile, trial.other.tile]).toEqual([used, kept].map(tileOf));
  if (why === 'a trump') return expect(trumpsAmong([tileOf(kept)], trial.round.table.trumps)).toHaveLength(1);
  expectSuit(trial, tileOf(kept), /^which nobody else can outrank in (\w+)$/.exec(why)[1]);
  expect(outranking(trial, tileOf(kept))).toEqual([]);
}

testClaims(
  [
    ['texas-42', {}],
    ['texas-42', { nello: true }],
    ['texas-42', { scoring: 'points' }],
  ],
  {
    'bid-your-hand': {
      '*. That is worth *, which can afford to lose * points': onBid(expectToSpare),
      '*. That is too weak for *, which can afford to lose only *': onBid(expectToSpare),
      '*. That is too weak for *, which cannot afford one trick going wrong': onBid((trial, bid) =>
        expectToSpare(trial, bid, 'none'),
      ),
      '*. That is worth *, to keep * from naming trumps': onBid((trial, bid, who) => {
        expect([holder(trial), holder(trial) % 2 === trial.seat % 2]).toEqual([seatOf(who), false]);
        expect(trial.A.table.contract).toEqual({ seat: trial.seat, bid: Number(bid) });
      }),
      '*. That is strong enough to take the bid from your partner': onBid((trial) =>
        expect(holder(trial)).toBe(partnerOf(trial)),
      ),
      "*. That is no reason to outbid your partner's *": onBid((trial, bid) =>
        expect(trial.A.table.contract).toEqual({ seat: partnerOf(trial), bid: Number(bid) }),
      ),
      '*. A bid of * can afford to lose *, and * can afford *': onBid((trial, low, more, high, less) => {
        expectToSpare(trial, low, more);
        expectToSpare(trial, high, less);
      }),
      '*. Bid *, not *, as * has yet to call, and would then need more than *': onBid((trial, bid, lower, who) => {
        const bids = ({ table }) => trial.rules.moves(table, []).flatMap((move) => move.bid ?? []);
        expect([trial.A.table.turn, trial.A.table.calls.length < 4]).toEqual([seatOf(who), true]);
        expect(bids(trial.round)).toContain(Number(lower));
        expect(Math.min(...bids(trial.A))).toBeGreaterThan(Number(bid));
      }),
      '*. Making * wins * marks, and making * only *': onBid((trial, high, more, low, less) =>
        expect([high, low].map((bid) => scoreLosing(trial, bid, 0))).toEqual([more, less].map(Number)),
      ),
      '*. Making * scores *, and making * at most *': onBid((trial, high, more, low, less) =>
        expect([high, low].map((bid) => scoreLosing(trial, bid, 0))).toEqual([more, less].map(Number)),
      ),
      '*. Nello needs a bid of 42': onBid((trial) => expect(trial.A.table.contract.bid).toBe(42)),
    },
    'name-your-suit': {
      '*; *': (trial, good, bad) => {
        expectDeclaration(trial, trial.better, good);
        expectDeclaration(trial, trial.other, bad);
      },
    },
    'draw-trumps': {
      'nothing can beat *, and anyone with a trump must follow it; * might otherwise trump *': (
        trial,
        _top,
        trumps,
      ) => {
        expect(beating(trial, trial.A, trial.unseen)).toEqual([]);
        expectTiles(trumps, followers(trial, trial.A));
        expectTiles(trumps, beating(trial, trial.B, followers(trial, trial.A)));
      },
    },
    'keep-a-trump': {
      'the other side has no trumps left to draw, so lead * now, and keep * to win back the lead': (
        trial,
        lead,
        kept,
      ) => {
        const { hands, table } = trial.round;
        expect(trumpsAmong([...hands[trial.next], ...hands[(trial.seat + 3) % 4]], table.trumps)).toEqual([]);
        expect(trumpsAmong([lead, kept].map(tileOf), table.trumps)).toEqual([trial.other.tile]);
      },
    },
    'lead-a-winner': {
      'nobody else can outrank * in *; * could beat * in *': (trial, winner, suit, above, loser, otherSuit) => {
        expect(outranking(trial, tileOf(winner))).toEqual([]);
        expectTiles(above, outranking(trial, tileOf(loser)));
        expectSuit(trial, tileOf(winner), suit);
        expectSuit(trial, tileOf(loser), otherSuit);
      },
    },
    'lose-cheaply': {
      'either lead can be beaten, but * puts * count at risk (*), and * *': (trial, dear, more, tiles, cheap, less) => {
        for (const name of [dear, cheap]) expect(outranking(trial, tileOf(name))).not.toEqual([]);
        expectTiles(tiles, atRisk(trial, tileOf(dear)));
        expect([dear, cheap].map((name) => count(...atRisk(trial, tileOf(name))))).toEqual([more, less].map(amount));
      },
    },
    'take-the-trick': {
      "* beats *'s *, in a trick worth * so far; * does not": (trial, tile, who, beaten, points) => {
        expectWinner(trial.A, trial.seat, tile);
        expectWinner(trial.B, seatOf(who), beaten);
        expect([seatOf(who) === partnerOf(trial), trickIn(trial.A).points]).toEqual([false, amount(points)]);
      },
    },
    'give-count': {
      "your partner's * is winning the trick, and * adds * count to it; * adds *": (
        trial,
        winner,
        tile,
        more,
        other,
        less,
      ) => {
        expectWinner(trial.A, partnerOf(trial), winner);
        expectAdds(trial, trial.A, tile, more);
        expectAdds(trial, trial.B, other, less);
      },
    },
    'bank-your-count': {
      '* beats all that has been played, and brings its own * count into the trick; * brings *': (
        trial,
        tile,
        more,
        other,
        less,
      ) => {
        expectWinner(trial.A, trial.seat, tile);
        expectAdds(trial, trial.A, tile, more);
        expectAdds(trial, trial.B, other, less);
      },
    },
    'keep-count': {
      "*'s * is winning the trick, and * would add * count to it; * adds *": (
        trial,
        who,
        winner,
        other,
        more,
        tile,
        less,
      ) => {
        expectWinner(trial.B, seatOf(who), winner);
        expect(seatOf(who)).not.toBe(partnerOf(trial));
        expectAdds(trial, trial.B, other, more);
        expectAdds(trial, trial.A, tile, less);
      },
      '* has yet to play, and * could beat *; * would put * count at risk, and * *': (
        trial,
        who,
        threats,
        winner,
        other,
        more,
        tile,
        less,
      ) => {
        expect([trial.B.table.turn, trial.B.table.trick.winner.tile]).toEqual([seatOf(who), tileOf(winner)]);
        expectTiles(threats, beating(trial, trial.B, trial.unseen));
        expectAdds(trial, trial.B, other, more);
        expectAdds(trial, trial.A, tile, less);
      },
    },
    'leave-it-to-partner': {
      "your partner's * is already winning; * would only overtake it, so play * and keep that trump": (
        trial,
        winner,
        trump,
      ) => {
        expectWinner(trial.A, partnerOf(trial), winner);
        expectWinner(trial.B, trial.seat, trump);
        expect(trumpsAmong(trial.A.hands[trial.seat], trial.round.table.trumps)).toContain(tileOf(trump));
      },
    },
    'save-a-winner': {
      'either tile beats all that has been played, so use *, and keep *, *': (trial, used, kept, why) => {
        expectWinner(trial.A, trial.seat, used);
        expectWinner(trial.B, trial.seat, kept);
        expectKept(trial, used, kept, why);
      },
      'neither tile beats *, so throw *, and keep *, *': (trial, winner, ...said) => {
        for (const round of [trial.A, trial.B]) expectWinner(round, trial.round.table.trick.winner.seat, winner);
        expectKept(trial, ...said);
      },
    },
  },
);
