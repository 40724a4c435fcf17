import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const SMALL_WINDOW = { players: 2, hand: 5 };
const DEAL = ['12-5 9-5 12-8 8-8 0-0 7-2 6-1 4-3 3-1 2-0 11-10 10-10'];

export const trainGuide: Guide = {
  brief: [m.briefTurn, m.briefFirstTurn, m.briefStuck, m.briefDoubles, m.briefPenalties, m.briefEarlierTiles],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.firstTurnHeading,
      text: m.firstTurn,
      example: {
        options: SMALL_WINDOW,
        shuffles: DEAL,
        moves: ['12-5', '9-5'],
        caption: m.firstTurnCaption,
        scores: [0, 0],
      },
    },
    {
      heading: m.marksHeading,
      text: m.marks,
    },
    {
      heading: m.doublesHeading,
      text: m.doubles,
      example: {
        options: SMALL_WINDOW,
        shuffles: DEAL,
        moves: ['12-5', '9-5', 'draw', 'knock', '12-8 mexican', 'draw', 'knock', '8-8 mexican'],
        caption: m.doublesCaption,
        scores: [0, 0],
      },
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
  ],

  rulings: [m.rulingDeadDouble, m.rulingFirstTurn, m.rulingLastTile],
};
