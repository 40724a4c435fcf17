import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';
import { MOST_PASSED_OUT } from './rules.ts';

const DEAL = ['4-4 6-4 4-3 4-0 6-6 6-1 2-1 5-4 6-5 6-3 5-3 3-3 2-0 1-0 4-1 5-5 6-2 5-2 3-1 3-0 0-0 4-2'];
const OPENING = ['bid 31', 'pass', 'pass', 'pass', 'trump 4', '4-4', '5-4', '4-1', '4-2'];

export const fortyTwoGuide: Guide = {
  brief: [m.briefPoints, m.briefCalls, m.briefFollowing, m.briefTrumps, m.briefRanks, m.briefMarks],
  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.biddingHeading,
      text: m.bidding,
    },
    {
      heading: m.suitsHeading,
      text: m.suits,
      example: {
        shuffles: DEAL,
        moves: OPENING,
        caption: m.suitsCaption,
        scores: [0, 0, 0, 0],
      },
    },
    {
      heading: m.tricksHeading,
      text: m.tricks,
      example: {
        shuffles: DEAL,
        moves: [...OPENING, '2-1', '2-0', '5-2', '3-2'],
        caption: m.tricksCaption,
        scores: [0, 0, 0, 0],
      },
    },
    {
      heading: m.scoringHeading,
      text: m.scoring,
    },
    {
      heading: m.nelloHeading,
      text: m.nello,
    },
  ],
  rulings: [m.bothPassTheTarget, m.nobodyBids({ rounds: MOST_PASSED_OUT })],
};
