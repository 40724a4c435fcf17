import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const TWO = { players: 2, hand: 6 };
const DEAL = ['9-4 9-2 4-4 4-1 0-0 3-1 9-7 9-0 7-4 6-4 8-8 5-2'];
const ARMS = ['9-4', '9-7', '9-2', '9-0'];

export const footGuide: Guide = {
  brief: [m.briefTurn, m.briefEngine, m.briefFoot, m.briefStuck, m.briefPenalties, m.briefDrawing],
  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
      example: {
        options: TWO,
        shuffles: DEAL,
        moves: ARMS,
        caption: m.ideaCaption,
        scores: [0, 0],
      },
    },
    {
      heading: m.footHeading,
      text: m.foot,
      example: {
        options: TWO,
        shuffles: DEAL,
        moves: [...ARMS, '4-4', '7-4 on 4'],
        caption: m.footCaption,
        scores: [0, 0],
      },
    },
    {
      heading: m.stuckHeading,
      text: m.stuck,
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
  ],
  rulings: [m.engineSetAside, m.doubleSixHands, m.lastTile],
};
