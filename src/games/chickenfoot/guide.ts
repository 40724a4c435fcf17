import type { Guide } from '../shared/guide.ts';

const TWO = { players: 2, hand: 6 };
const DEAL = ['9-4 9-2 4-4 4-1 0-0 3-1 9-7 9-0 7-4 6-4 8-8 5-2'];
const ARMS = ['9-4', '9-7', '9-2', '9-0'];

export const footGuide: Guide = {
  brief: [
    'Play one tile a turn, on any open end that shows one of its numbers.',
    'The engine takes four tiles before anything else is played.',
    'Each later double is a foot: the next three tiles must go on it.',
    'If nothing fits, draw one. If that does not fit, knock.',
    'When someone is out, the pips in each hand are penalties, and 0-0 is 50.',
    '…3 stands for 3 earlier tiles. Late on, only the doubles and ends are drawn.',
  ],
  sections: [
    {
      heading: 'The idea',
      text: 'Two to eight play, each alone, with a double-nine set or, with --set 12, a double-twelve. Up to four can play with a double-six: --set 6. One double, the engine, lies in the middle: the highest in round 1, the next in round 2, and so on down to 0-0. It must take four tiles first, or six with --arms 6. After that, a turn adds one tile to any open end. Ends that show the same number are alike, and the oldest is used.',
      example: {
        options: TWO,
        shuffles: DEAL,
        moves: ARMS,
        caption: 'The engine has its four arms, so 4, 7, 2 and 0 are open.',
        scores: [0, 0],
      },
    },
    {
      heading: 'The chicken foot',
      text: 'Every other double makes a foot. The next three tiles, whoever lays them, must go on it, and each is a new open end. A double gives no further move.',
      example: {
        options: TWO,
        shuffles: DEAL,
        moves: [...ARMS, '4-4', '7-4 on 4'],
        caption: 'The 4-4 has one toe. Until it has three, only 4s can be played.',
        scores: [0, 0],
      },
    },
    {
      heading: 'When nothing fits',
      text: 'If you can play, you must. If you cannot, draw one tile, and play it if it fits. Otherwise, or with no boneyard, knock.',
    },
    {
      heading: 'The end of a round',
      text: 'A round ends when someone lays their last tile, or when the boneyard is empty and no tile can be played, as when a foot cannot be filled. Everyone adds the pips in their own hand, and 0-0 costs 50. After the last round, the lowest total wins.',
    },
  ],
  rulings: [
    'The engine is set aside before the deal. Most published rules deal it, and have the players draw until it turns up.',
    'With a double-six set, two, three and four players get 7, 6 and 5 tiles.',
    'Laying your last tile ends the round, even if it is a double.',
  ],
};
