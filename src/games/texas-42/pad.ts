import { replaced } from '../../core/util/lists.ts';
import type { Choice, Form, PadRules } from '../shared/pad.ts';
import { BIDS, HIGHEST_BID, LOWEST_BID, marksFor } from './bidding.ts';
import { m } from './pad.en.ts';
import { awardsFor, countsPoints, firstCaller } from './rules.ts';
import { type FortyTwoOptions, stillNeeded } from './state.ts';
import { ALL_POINTS } from './suits.ts';

const BIDDERS: Form = { who: m.whoBid, nobody: m.allPassed };

const RESULT: Choice = {
  key: 'isMade',
  label: m.result,
  answers: [
    { value: true, label: m.madeIt },
    { value: false, label: m.wereSet },
  ],
};

/** Every bid up to 42 is worth one mark, so it need not be said which it was. */
const MARKS: Choice = {
  key: 'bid',
  label: m.bid,
  isOptional: true,
  answers: [undefined, ...BIDS.filter((bid) => marksFor(bid) > 1)].map((value) => ({
    value,
    label: m.marks({ marks: marksFor(value ?? LOWEST_BID) }),
  })),
};

export const fortyTwoPad: PadRules<FortyTwoOptions> = {
  options: ['scoring', 'target', 'rounds'],

  form({ options }, { bid = LOWEST_BID, taken = 0 }) {
    if (options.scoring === 'marks') return { ...BIDDERS, choices: [MARKS, RESULT] };
    const noSuchBid = BIDS.includes(bid)
      ? undefined
      : m.noSuchBid({ lowest: LOWEST_BID, all: ALL_POINTS, highest: HIGHEST_BID });
    const figure = { key: 'bid', label: m.bid } as const;
    if (!countsPoints(options, bid)) return { ...BIDDERS, figures: [figure], choices: [RESULT], refusal: noSuchBid };
    return {
      ...BIDDERS,
      figures: [figure, { key: 'taken', label: m.taken }],
      refusal: noSuchBid ?? (taken > ALL_POINTS ? m.tooManyTaken({ all: ALL_POINTS }) : undefined),
    };
  },

  score({ options }, { side, bid, isMade, taken = isMade ? ALL_POINTS : 0 }) {
    if (side === undefined) return { gains: [] };
    const contract = { seat: side, bid: bid ?? LOWEST_BID };
    const bySide = replaced([ALL_POINTS - taken, ALL_POINTS - taken], side, taken);
    const made = isMade ?? stillNeeded(contract, bySide).toMake <= 0;
    return { gains: awardsFor(options, contract, made, bySide), notes: [(made ? m.made : m.set)({ bid })] };
  },

  opener: ({ options, number, first }) => ({
    seats: [firstCaller(first === null ? options : { ...options, first: first + 1 }, number)],
    rotates: true,
    news: (who) => m.bidsFirst({ who: who ?? '' }),
  }),
};
