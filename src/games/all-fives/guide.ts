import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const DEAL = ['4-1 4-4 2-1 5-5 3-1 . . 1-1 4-3 5-1 5-0'];
const MOVES = ['4-1', '1-1 right', '4-4 left', '4-3 left', '2-1 right', '5-1 up', '5-5 up'];

export const allFivesGuide: Guide = {
  brief: [m.briefPlaying, m.briefCounting, m.briefDoubles, m.briefSpinner, m.briefGoingOut],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.countingHeading,
      text: m.counting,
      example: {
        options: { first: 1 },
        shuffles: DEAL,
        moves: MOVES.slice(0, 3),
        caption: m.countingCaption,
        scores: [15, 0],
      },
    },
    {
      heading: m.spinnerHeading,
      text: m.spinner,
      example: {
        options: { first: 1 },
        shuffles: DEAL,
        moves: MOVES,
        caption: m.spinnerCaption,
        scores: [35, 15],
      },
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
  ],

  rulings: [m.rulingTie, m.rulingLastTile],
};
