import type { Guide } from '../shared/guide.ts';
import { twoStacks } from '../shared/guide.ts';
import { m } from './guide.en.ts';

export const warGuide: Guide = {
  brief: [m.briefBattle, m.briefShowDown, m.briefReshuffle, m.briefGoal],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.battleHeading,
      text: m.battle,
      example: {
        shuffles: twoStacks(26, 'KS', '9H'),
        moves: ['flip', 'flip'],
        caption: m.battleCaption,
        scores: [27, 25],
      },
    },
    {
      heading: m.showDownHeading,
      text: m.showDown,
      example: {
        shuffles: twoStacks(26, '8S . . . 4D', '8H . . . QC'),
        moves: ['flip', 'flip', 'flip', 'flip'],
        caption: m.showDownCaption,
        scores: [21, 31],
      },
    },
  ],

  rulings: [m.rulingReshuffle, m.rulingSkip, m.rulingDraw],
};
