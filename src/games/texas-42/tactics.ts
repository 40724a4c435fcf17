import type { Hand } from '../../core/game/rounds.ts';
import { mover } from '../../core/game/rounds.ts';
import { bitsOf, countBits } from '../../search/bits.ts';
import type { Tactics } from '../../search/tactics.ts';
import { LOWEST_BID, marksFor } from './bidding.ts';
import { fortyTwoEffect } from './effect.ts';
import { fortyTwoRules } from './rules.ts';
import type { FortyTwoMove, FortyTwoState } from './state.ts';
import { partnerOf, SEATS } from './state.ts';
import { ALL_POINTS, DOUBLES, NELLO, powerOf, suitLed } from './suits.ts';
import { type HandStrength, strengthOf } from './tactics-hand-strength.ts';
import { suitsUnder } from './tactics-suit-bits.ts';
import { rateInNello, TrickReading } from './tactics-trick-play.ts';
/** The chance of making a bid at which it is worth more than a pass, by who holds the bid so far. */
export const WORTH_BIDDING = { nobody: 0.53, opponent: 0.45, partner: 0.68 };
/** What each point above 30 is worth, as a chance, for shutting out the seats that have yet to call. */
const SHUTS_OUT = 0.007;
/** The chance above which a second mark is worth the risk. */
const WORTH_DOUBLING = 0.85;

/** Puts chances on the scale of a trick's points. */
const POINTS_A_CHANCE = 30;

function rateCall(table: FortyTwoState, strength: HandStrength, move: FortyTwoMove): number {
  const { contract, calls } = table;
  if (move.kind === 'trump') return strength.chanceOfMaking(contract?.bid ?? LOWEST_BID, move.trumps);
  if (move.kind !== 'bid')
    return WORTH_BIDDING[!contract ? 'nobody' : contract.seat === partnerOf(mover(table)) ? 'partner' : 'opponent'];

  const chance = strength.chanceWithBid(table.options, move.bid);
  const shutsOut = calls.length < SEATS - 1 ? SHUTS_OUT * (Math.min(move.bid, ALL_POINTS) - LOWEST_BID) : 0;
  return chance + shutsOut + (marksFor(move.bid) - 1) * Math.min(chance - WORTH_DOUBLING, 0.1);
}

/** A beginner bids 30 or 31 with four of a suit, takes any trick that can be taken, and otherwise throws low. */
function gain(table: FortyTwoState, move: FortyTwoMove, hand: Hand): number {
  if (move.kind === 'pass') return 0;
  if (move.kind === 'trump')
    return countBits(bitsOf(hand) & suitsUnder(move.trumps).trumps) + (move.trumps < DOUBLES ? move.trumps / 10 : 0);
  if (move.kind === 'bid') return (move.bid <= 31 && strengthOf(hand).longest >= 4 ? 32 : 0) - move.bid;

  const { trumps, trick } = table;
  if (trumps === null || trumps === NELLO) return -move.tile.low;
  const power = powerOf(trumps, trick?.suit ?? suitLed(trumps, move.tile), move.tile);
  return !trick || power > powerOf(trumps, trick.suit, trick.winner.tile) ? power : -move.tile.pips;
}

export const fortyTwoTactics: Tactics<FortyTwoState, FortyTwoMove> = {
  rules: fortyTwoRules,
  gain,

  heuristic(table, hand) {
    const { trumps } = table;
    if (trumps === null) {
      const strength = strengthOf(hand);
      return (move) => POINTS_A_CHANCE * rateCall(table, strength, move);
    }
    if (trumps === NELLO) return ({ tile }) => (tile ? rateInNello(table, tile) : 0);
    const reading = new TrickReading(table, trumps, hand);
    return ({ tile }) => (tile ? reading.rate(tile) : 0);
  },
  leeway: 3,
  effect: fortyTwoEffect,

  areAlike: (a, b) => a.kind === 'bid' && b.kind === 'bid',

  budget: 3_300_000,
  importance: (table) => (table.trumps === null ? 2.2 : 1),
  solvedFrom: 0,
  drawsLeft: () => false,
  swing: ({ scoring }) => (scoring === 'marks' ? 1 : ALL_POINTS),
  calibration: { slope: 0.7, shift: -0.1 },
};
