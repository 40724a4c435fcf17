import type { Refusal, Seat } from '../../core/game/game.ts';
import { seatAfter } from '../../core/game/game.ts';
import type { Hand, Round, RoundRules } from '../../core/game/rounds.ts';
import { dealHands, mover, openingScores } from '../../core/game/rounds.ts';
import type { Domino } from '../../core/tiles/domino.ts';
import { DOUBLE_SIX, shows } from '../../core/tiles/domino.ts';
import type { Shuffle } from '../../core/tiles/shuffle.ts';
import { replaced, times, without } from '../../core/util/lists.ts';
import { callsFor, declarationsFor, marksFor, whyNoCall, whyNoDeclaration } from './bidding.ts';
import { m } from './messages.en.ts';
import type { Contract, FortyTwoMove, FortyTwoOptions, FortyTwoState, Trick } from './state.ts';
import { isBidding, pairOf, SEATS, sitsOut, stillNeeded, tricksOf, wasMade } from './state.ts';
import type { Trumps } from './suits.ts';
import { ALL_POINTS, countOf, DOUBLES, FOLLOW_ME, follows, NELLO, powerOf, suitId, suitLed, TRICKS } from './suits.ts';

interface PublishedTrick {
  readonly plays: readonly { readonly seat: number; readonly tile: string }[];
  readonly winner: number;
  readonly points: number;
}

export interface PublishedFortyTwo {
  readonly calls: readonly { readonly seat: number; readonly bid: number | null }[];
  readonly contract: { readonly seat: number; readonly bid: number } | null;
  readonly trumps: number | 'doubles' | 'none' | 'nello' | null;
  /** Those that are complete. */
  readonly tricks: readonly PublishedTrick[];
  readonly trick: PublishedTrick | null;
  /** By seat: the points that its side has taken. */
  readonly taken: readonly number[];
}

/** Players who never bid would otherwise be dealt to for ever. */
export const MOST_PASSED_OUT = 100;

export const trumpsWord = (trumps: Trumps): NonNullable<PublishedFortyTwo['trumps']> =>
  trumps === DOUBLES ? 'doubles' : trumps === FOLLOW_ME ? 'none' : trumps === NELLO ? 'nello' : trumps;

export const firstCaller = ({ first }: FortyTwoOptions, round: number): Seat => (first + round - 2) % SEATS;

function deal(options: FortyTwoOptions, previous: FortyTwoState | null, shuffle: Shuffle): Round<FortyTwoState> {
  const number = (previous?.number ?? 0) + 1;
  const table: FortyTwoState = {
    options,
    number,
    turn: firstCaller(options, number),
    scores: openingScores(options, previous),
    calls: [],
    contract: null,
    trumps: null,
    trick: null,
    lastTrick: null,
    taken: [0, 0],
    played: 0,
    voids: [0, 0, 0, 0],
    passedOut: previous && !previous.contract ? previous.passedOut + 1 : 0,
  };
  return { table, ...dealHands(shuffle(number - 1, DOUBLE_SIX), SEATS, TRICKS) };
}

function moves(table: FortyTwoState, hand: Hand): FortyTwoMove[] {
  const { trumps, trick } = table;
  if (trumps === null) return isBidding(table) ? callsFor(table) : declarationsFor(table);
  const following = trick ? hand.filter((tile) => follows(trumps, trick.suit, tile)) : hand;
  return (following.length > 0 ? following : hand).map((tile) => ({ kind: 'play', tile }));
}

function refusal(table: FortyTwoState, hand: Hand, move: FortyTwoMove): Refusal | null {
  const { trumps, trick } = table;
  if (trumps === null) return (isBidding(table) ? whyNoCall : whyNoDeclaration)(table, move);
  if (!move.tile) return { code: 'must-play', message: m.mustPlay };
  const follower =
    trick && !follows(trumps, trick.suit, move.tile) && hand.find((tile) => follows(trumps, trick.suit, tile));
  if (!trick || !follower) return null;
  const facts = { suit: suitId(trumps, trick.suit), follower: follower.name };
  return {
    code: 'must-follow',
    message: shows(move.tile, trick.suit)
      ? m.onlySeemsToFollow({ ...facts, tile: move.tile.name, isTrump: suitLed(trumps, move.tile) === trumps })
      : m.mustFollow(facts),
  };
}

function afterCall(table: FortyTwoState, bid: number | null): FortyTwoState {
  const seat = mover(table);
  const calls = [...table.calls, { seat, bid }];
  const contract = bid === null ? table.contract : { seat, bid };
  const turn = calls.length < SEATS ? seatAfter(seat, SEATS) : (contract?.seat ?? null);
  const after = { ...table, calls, contract, turn };
  return turn === null && table.passedOut + 1 === MOST_PASSED_OUT ? { ...after, isLast: true } : after;
}

/** The trick once the seat on turn has played this tile to it. */
export function trickWith(table: FortyTwoState, trumps: Trumps, tile: Domino): Trick {
  const { trick, lastTrick: before } = table;
  const played = { seat: mover(table), tile };
  if (!trick)
    return { suit: suitLed(trumps, tile), plays: [played], winner: played, points: 1 + countOf(tile), before };
  const { suit, plays, winner, points } = trick;
  const beats = powerOf(trumps, suit, tile) > powerOf(trumps, suit, winner.tile);
  return { suit, plays: [...plays, played], winner: beats ? played : winner, points: points + countOf(tile), before };
}

/** Whether the trick that has just been taken is the round's last. */
function isDecided(
  { options, trumps, lastTrick, taken }: FortyTwoState,
  contract: Contract,
  hands: readonly Hand[],
): boolean {
  if (hands[contract.seat].length === 0) return true;
  if (trumps === NELLO) return lastTrick?.winner.seat === contract.seat;
  const { toMake, toSet } = stillNeeded(contract, taken);
  return !countsPoints(options, contract.bid) && (toMake <= 0 || toSet <= 0);
}

/** Whether all seven tricks are played, since each pair may score what it takes. */
export const countsPoints = ({ scoring }: FortyTwoOptions, bid: number): boolean =>
  scoring === 'points' && bid < ALL_POINTS;

/** What each side scores for a bid that was made or set, with the points `taken` by each. */
export function awardsFor(
  options: FortyTwoOptions,
  { bid, seat }: Contract,
  isMade: boolean,
  taken: readonly number[],
): readonly number[] {
  const winners = isMade ? pairOf(seat) : 1 - pairOf(seat);
  const only = (points: number): number[] => replaced([0, 0], winners, points);
  if (!countsPoints(options, bid)) return only(options.scoring === 'marks' ? marksFor(bid) : bid);
  return isMade ? taken : only(taken[winners] + bid);
}

/** What each side scores for a round that is over. */
export const awards = (table: FortyTwoState, contract: Contract): readonly number[] =>
  awardsFor(table.options, contract, wasMade(table, contract), table.taken);

function play(round: Round<FortyTwoState>, move: FortyTwoMove): Round<FortyTwoState> {
  const { table, stock } = round;
  if (move.kind === 'trump') return { ...round, table: { ...table, trumps: move.trumps } };
  if (move.kind !== 'play') return { ...round, table: afterCall(table, move.kind === 'bid' ? move.bid : null) };

  const { options, number, scores, calls, contract, trumps, passedOut } = table;
  if (!contract || trumps === null) throw new RangeError('a tile is played only after trumps are named');
  const seat = mover(table);
  const hands = replaced(round.hands, seat, without(round.hands[seat], move.tile));
  const trick = trickWith(table, trumps, move.tile);
  const isComplete = trick.plays.length === (trumps === NELLO ? SEATS - 1 : SEATS);
  const next = seatAfter(seat, SEATS);
  const takers = pairOf(trick.winner.seat);
  // Every field is named, since a spread would cost the playouts a third of their time.
  const after: FortyTwoState = {
    options,
    number,
    turn: isComplete ? trick.winner.seat : sitsOut(table, next) ? seatAfter(next, SEATS) : next,
    scores,
    calls,
    contract,
    trumps,
    trick: isComplete ? null : trick,
    lastTrick: isComplete ? trick : table.lastTrick,
    taken: isComplete ? replaced(table.taken, takers, table.taken[takers] + trick.points) : table.taken,
    played: table.played | (1 << move.tile.id),
    voids: follows(trumps, trick.suit, move.tile)
      ? table.voids
      : replaced(table.voids, seat, table.voids[seat] | (1 << trick.suit)),
    passedOut,
  };
  if (!isComplete || !isDecided(after, contract, hands)) return { table: after, hands, stock };
  const won = awards(after, contract);
  return {
    table: { ...after, turn: null, scores: scores.map((score, each) => score + won[pairOf(each)]) },
    hands,
    stock,
  };
}

const publishedTrick = ({ plays, winner, points }: Trick): PublishedTrick => ({
  plays: plays.map(({ seat, tile }) => ({ seat: seat + 1, tile: tile.name })),
  winner: winner.seat + 1,
  points,
});

export const fortyTwoRules: RoundRules<FortyTwoState, FortyTwoMove, PublishedFortyTwo> = {
  lowWins: false,
  set: () => DOUBLE_SIX,
  sideOf: (_options, seat) => pairOf(seat),
  deal,
  moves,
  refusal,
  outOfTurn: (table, [tile]) => (table.trumps === null ? refusal(table, [tile], { kind: 'play', tile }) : null),
  play,
  wantsATile: ({ trumps }) => trumps !== null,
  publish: (table) => ({
    calls: table.calls.map(({ seat, bid }) => ({ seat: seat + 1, bid })),
    contract: table.contract && { seat: table.contract.seat + 1, bid: table.contract.bid },
    trumps: table.trumps === null ? null : trumpsWord(table.trumps),
    tricks: tricksOf(table)
      .filter((trick) => trick !== table.trick)
      .map(publishedTrick),
    trick: table.trick && publishedTrick(table.trick),
    taken: times(SEATS, (seat) => table.taken[pairOf(seat)]),
  }),
};
