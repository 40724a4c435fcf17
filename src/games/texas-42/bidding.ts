import type { Refusal } from '../../core/game/game.ts';
import { times } from '../../core/util/lists.ts';
import { m } from './messages.en.ts';
import type { FortyTwoMove, FortyTwoState } from './state.ts';
import { PASS, SEATS } from './state.ts';
import { ALL_POINTS, DOUBLES, FOLLOW_ME, NELLO } from './suits.ts';

export const LOWEST_BID = 30;
export const HIGHEST_BID = 5 * ALL_POINTS;

export const BIDS: readonly number[] = [
  ...times(12, (step) => LOWEST_BID + step),
  ...times(5, (step) => (step + 1) * ALL_POINTS),
];

export const marksFor = (bid: number): number => Math.max(1, bid / ALL_POINTS);

const mustBid = ({ calls, contract, options }: FortyTwoState): boolean =>
  options.allPass === 'force' && !contract && calls.length === SEATS - 1;

const mayBid = (over: number, bid: number): boolean =>
  bid > over && (bid <= 2 * ALL_POINTS || bid === over + ALL_POINTS);

/** The least that would take the bid. Over the highest bid there is none, and this is that bid. */
export const lowestBid = ({ contract }: FortyTwoState): number =>
  BIDS.find((bid) => mayBid(contract?.bid ?? 0, bid)) ?? HIGHEST_BID;

export function callsFor(table: FortyTwoState): FortyTwoMove[] {
  const bids = BIDS.filter((bid) => mayBid(table.contract?.bid ?? 0, bid)).map(
    (bid): FortyTwoMove => ({ kind: 'bid', tile: null, bid }),
  );
  return mustBid(table) ? bids : [PASS, ...bids];
}

const mayCallNello = ({ options, contract }: FortyTwoState): boolean =>
  options.nello && (contract?.bid ?? 0) >= ALL_POINTS;

/** Blanks come after sixes, so that in line mode a suit's number is its move's. */
export const declarationsFor = (table: FortyTwoState): FortyTwoMove[] =>
  [1, 2, 3, 4, 5, 6, 0, DOUBLES, FOLLOW_ME, ...(mayCallNello(table) ? [NELLO] : [])].map((trumps) => ({
    kind: 'trump',
    tile: null,
    trumps,
  }));

export function whyNoCall(table: FortyTwoState, move: FortyTwoMove): Refusal | null {
  const over = table.contract?.bid ?? 0;
  if (move.kind === 'pass') return mustBid(table) ? { code: 'must-bid', message: m.mustBid } : null;
  if (move.kind !== 'bid') return { code: 'bidding', message: m.stillBidding };
  if (!BIDS.includes(move.bid)) return { code: 'no-bid', message: m.noSuchBid({ bid: move.bid }) };
  if (move.bid <= over) return { code: 'low-bid', message: m.bidTooLow({ over }) };
  return mayBid(over, move.bid)
    ? null
    : { code: 'high-bid', message: m.bidTooHigh({ bid: move.bid, over: move.bid - ALL_POINTS }) };
}

export function whyNoDeclaration(table: FortyTwoState, move: FortyTwoMove): Refusal | null {
  if (move.kind !== 'trump') return { code: 'name-trumps', message: m.nameTrumps };
  if (move.trumps !== NELLO || mayCallNello(table)) return null;
  return {
    code: 'no-nello',
    message: table.options.nello ? m.nelloNeeds42 : m.nelloIsOff,
  };
}
