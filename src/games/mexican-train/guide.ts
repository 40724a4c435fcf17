import type { Guide } from '../shared/guide.ts';

const SMALL_WINDOW = { players: 2, hand: 5 };
const DEAL = ['12-5 9-5 12-8 8-8 0-0 7-2 6-1 4-3 3-1 2-0 11-10 10-10'];

export const trainGuide: Guide = {
  brief: [
    'Play one tile a turn: on your own train, the Mexican train, or a marked one.',
    'On your first turn, lay as many as you like, on your own train alone.',
    'If nothing fits, draw one. If that does not fit, knock: your train is marked.',
    'A double must be covered before anyone plays elsewhere; you go again to try.',
    'When someone is out, the pips in each hand are penalties. The low score wins.',
    '…7 at the start of a train stands for 7 earlier tiles.',
  ],

  sections: [
    {
      heading: 'The idea',
      text: 'Two to eight play, each alone, with a double-12 set. One double, the engine, lies in the middle: the highest in round 1, the next in round 2, and so on down to 0-0. Each player builds a train from it, and there is one more, the Mexican train, that anyone may use. Get rid of your tiles: what is left in your hand counts against you.',
    },
    {
      heading: 'The first turn',
      text: "An empty train needs the engine's number. On your first turn you play only on your own train, but lay as many tiles as you like. You may stop early, though not on an open double. After that, a turn is one tile.",
      example: {
        options: SMALL_WINDOW,
        shuffles: DEAL,
        moves: ['12-5', '9-5'],
        caption: 'You laid 12-5 and 5-9. Nothing more fitted, so the turn passed.',
        scores: [0, 0],
      },
    },
    {
      heading: 'Marks',
      text: 'If you can play, you must. If you cannot, draw one tile, and play it if it fits. Otherwise knock, which marks your train: anyone may then play on it. Only playing on it yourself takes the mark off.',
    },
    {
      heading: 'Doubles',
      text: 'A double is open until a tile is laid on it, and until then it is the only place to play, whosever train it is on. Whoever laid it goes again: cover it, or draw, and then cover it or knock. Each later player does the same. With --first-turn free, a double that is left uncovered on a first turn binds nobody until everyone has had theirs; those doubles then become open one at a time, oldest first.',
      example: {
        options: SMALL_WINDOW,
        shuffles: DEAL,
        moves: ['12-5', '9-5', 'draw', 'knock', '12-8 mexican', 'draw', 'knock', '8-8 mexican'],
        caption: 'Bot has knocked, and is marked. Your 8-8 must now be covered.',
        scores: [0, 0],
      },
    },
    {
      heading: 'The end of a round',
      text: 'A round ends when someone lays their last tile, even a double, or when the boneyard is empty and no tile fits any train. Everyone adds the pips in their own hand. After the last round, the lowest total wins.',
    },
  ],

  rulings: [
    'A double is not open, and gives no further move, if every other tile of its number is on the table.',
    'A turn that begins with a double open is an ordinary one, and your first turn is the next that does not.',
    'Laying your last tile ends the round even on a first turn.',
  ],
};
