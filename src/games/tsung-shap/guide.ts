import type { Guide } from '../shared/guide.ts';
import { twoStacks } from '../shared/guide.ts';
import { m } from './guide.en.ts';
import { STACK_SIZE } from './rules.ts';

export const tsungShapGuide: Guide = {
  credit: m.credit,

  brief: [m.briefTurn, m.briefPair, m.briefTriplet, m.briefSweep, m.briefClaim],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.pairHeading,
      text: m.pair,
      example: {
        shuffles: twoStacks(STACK_SIZE, '6-6', '6-6'),
        moves: ['discard 6-6', 'pair 6-6'],
        caption: m.pairCaption,
        scores: [0, 240],
      },
    },
    {
      heading: m.tripletHeading,
      text: m.triplet,
      example: {
        shuffles: twoStacks(STACK_SIZE, '6-4 4-1', '3-2'),
        moves: ['discard 6-4', 'discard 3-2 right', 'triplet 4-1 ends'],
        caption: m.tripletCaption,
        scores: [60, 0],
      },
    },
    {
      heading: m.claimsHeading,
      text: m.claims,
    },
  ],

  rulings: [m.rulingSweep],
};
