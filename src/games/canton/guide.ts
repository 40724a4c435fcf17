import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

/** Seat 1 wins the cut, and so leads. */
const CUT = '6-6 0-0';

export const cantonGuide: Guide = {
  credit: m.credit,

  brief: [m.briefTurn, m.briefPair, m.briefTriplet, m.briefMeld, m.briefDiscard, m.briefOut],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.pairHeading,
      text: m.pair,
      example: {
        shuffles: [CUT, '5-4 6-2 . . . . . 3-1'],
        moves: ['discard 5-4 left', 'discard 3-1 right', 'pair 6-2 right'],
        caption: m.pairCaption,
        scores: [12, 0],
      },
    },
    {
      heading: m.tripletHeading,
      text: m.triplet,
      example: {
        shuffles: [CUT, '1-0 5-4 . . . . . 6-4 6-5'],
        moves: ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right', 'triplet 6-5 ends'],
        caption: m.tripletCaption,
        scores: [0, 30],
      },
    },
    {
      heading: m.goingAgainHeading,
      text: m.goingAgain,
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
  ],

  rulings: [m.rulingDealer, m.rulingCut, m.rulingMissedMeld, m.rulingDraw, m.rulingTarget],
};
