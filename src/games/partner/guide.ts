import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

export const partnerGuide: Guide = {
  brief: [m.briefPairs, m.briefPlaying, m.briefGoingOut, m.briefBlocked, m.briefLacks],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.goingOutHeading,
      text: m.goingOut,
      example: {
        options: { style: 'dominican', hand: 2, rounds: 1 },
        shuffles: ['6-6 5-3 6-5 1-0 6-3 2-0 4-0 2-1'],
        moves: ['6-6', '6-5 left', '6-3', 'knock', '5-3 right'],
        caption: m.goingOutCaption,
        scores: [35, 0, 35, 0],
      },
    },
    {
      heading: m.blockedHeading,
      text: m.blocked,
    },
    {
      heading: m.chuchazoHeading,
      text: m.chuchazo,
      example: {
        options: { style: 'quinientos', hand: 2, rounds: 1 },
        shuffles: ['6-6 0-0 6-5 1-1 6-0 2-1 4-3 4-2'],
        moves: ['6-6', '6-5 left', '6-0', 'knock', '0-0'],
        caption: m.chuchazoCaption,
        scores: [218, 0, 218, 0],
      },
    },
    {
      heading: m.passBonusHeading,
      text: m.passBonus,
    },
    {
      heading: m.stylesHeading,
      text: m.styles,
    },
  ],

  rulings: [m.rulingCapicua, m.rulingPassBonus, m.rulingPrize, m.rulingNoWinner],
};
