import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

export const matchGameGuide: Guide = {
  brief: [m.briefSets, m.briefTurned, m.briefPush, m.briefGoal],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.setUpHeading,
      text: m.setUp,
    },
    {
      heading: m.pushingHeading,
      text: m.pushing,
      example: {
        shuffles: ['3H . . . . . . . . . . KS', '7H'],
        moves: ['call red', 'choose lower', 'feed top', 'feed top', 'reveal 1 top', 'push'],
        caption: m.pushingCaption,
        scores: [1, 0],
      },
    },
  ],

  rulings: [m.rulingCall, m.rulingJoker, m.rulingGap],
};
