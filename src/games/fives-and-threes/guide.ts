import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const DEAL = ['6-6 . . . . . . 6-3'];

export const fivesAndThreesGuide: Guide = {
  brief: [m.briefPlaying, m.briefCounting, m.briefPegging, m.briefScores, m.briefFinish],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.countingHeading,
      text: m.counting,
      example: {
        shuffles: DEAL,
        moves: ['6-6', '6-3 right'],
        caption: m.countingCaption,
        scores: [4, 8],
      },
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
    {
      heading: m.finishHeading,
      text: m.finish,
      example: {
        options: { target: 7 },
        shuffles: DEAL,
        moves: ['6-6', '6-3 right'],
        caption: m.finishCaption,
        scores: [4, 0],
      },
    },
  ],

  rulings: [],
};
