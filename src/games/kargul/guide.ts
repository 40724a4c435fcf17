import type { Guide } from '../shared/guide.ts';
import { m } from './guide.en.ts';

const DEAL = ['6-5 5-3 . . . . . . . . . 6-3 3-2'];

export const kargulGuide: Guide = {
  credit: m.credit,

  brief: [m.briefFence, m.briefMatch, m.briefPay, m.briefMustPlay, m.briefPenalties],

  sections: [
    {
      heading: m.ideaHeading,
      text: m.idea,
    },
    {
      heading: m.firstTileHeading,
      text: m.firstTile,
      example: { shuffles: DEAL, moves: ['play 5/6'], caption: m.firstTileCaption, scores: [5, 6] },
    },
    {
      heading: m.laterTilesHeading,
      text: m.laterTiles,
      example: {
        shuffles: DEAL,
        moves: ['play 5/6', 'play 6/3', 'play 3/5', 'play 2/3'],
        caption: m.laterTilesCaption,
        scores: [8, 13],
      },
    },
    {
      heading: m.endHeading,
      text: m.end,
    },
  ],

  rulings: [],
};
