import type { Guide } from '../shared/guide.ts';

const OPENING =
  'Whoever holds the highest double opens the round with it, unless --opening or --first lets someone lead any tile. In turn, each player adds one tile whose number matches an open end. A double lies crosswise, but the chain still has only two ends. If you can play, you must.';

const SCORING = {
  heading: 'The end of a round',
  text: "Play your last tile and you have chipped out: your side scores the pips in all its opponents' hands. If nobody can move, it is a stalemate: the side with the fewest pips scores the opponents' pips less its own. The first side to reach the target wins.",
};

const SHARED_RULINGS = [
  'If no double is dealt, the heaviest tile opens: the most pips, and then the larger half.',
  'If sides tie for the fewest pips in a stalemate, nobody scores.',
  'The scoring is the same with three or more sides, and going out wins even against a hand of 0-0.',
  'Two players take seven tiles each.',
  'With --scoring games, the match is to 5.',
];

const SHARED_BRIEF = [
  'The highest double opens. Add a tile that matches an open end, L or R.',
  "Play your last tile to score the pips in your opponents' hands.",
  'If nobody can move, the side with the fewest pips scores the difference.',
  '"no 6s" or "stuck" by a player is what their knocks and draws have shown.',
];

export const blockGuide: Guide = {
  brief: SHARED_BRIEF.toSpliced(1, 0, 'If you can play, you must. If you cannot, you knock and miss the turn.'),
  sections: [
    {
      heading: 'The idea',
      text: 'Block is the classic game: get rid of your tiles by matching them to a chain. Usually four play as two pairs, seats 1 and 3 against 2 and 4, with six tiles each from a double-six set. The tiles left over, the sleepers, stay unseen.',
    },
    {
      heading: 'Building the chain',
      text: OPENING,
      example: {
        shuffles: ['6-6 . . . . . 6-2 . . . . . 6-4 . . . . . 5-2'],
        moves: ['play 6-6', 'play 6-2 right', 'play 6-4 left', 'play 5-2 right'],
        caption: '5-2 went on the 2. The next tile needs a 4 or a 5.',
        scores: [0, 0, 0, 0],
      },
    },
    {
      heading: 'Knocking',
      text: 'If nothing in your hand fits, you knock and miss the turn. That tells everyone two numbers that you lack. Leave those numbers for an opponent who knocked, and keep them away from a partner.',
    },
    {
      ...SCORING,
      example: {
        options: { players: 2, hand: 2, rounds: 1 },
        shuffles: ['6-6 3-1 6-3 5-4'],
        moves: ['play 6-6', 'play 6-3 right', 'play 3-1 right'],
        caption: '3-1 was a last tile. The opponent still holds 5-4, so it scores 9.',
        scores: [9, 0],
      },
    },
  ],
  rulings: SHARED_RULINGS,
};

export const drawGuide: Guide = {
  brief: SHARED_BRIEF.toSpliced(1, 0, 'If you can play, you must. If not, draw; with nothing to draw, knock.'),
  sections: [
    {
      heading: 'The idea',
      text: 'Draw is Block with a live boneyard: get rid of your tiles by matching them to a chain, and take more when you are stuck. Usually four play, each alone, with five tiles each from a double-six set.',
    },
    { heading: 'Building the chain', text: OPENING },
    {
      heading: 'Drawing',
      text: 'If nothing in your hand fits, draw from the boneyard until something does, and then play it. When there is nothing left to draw, a stuck player knocks and misses the turn.',
      example: {
        options: { players: 2, hand: 2 },
        shuffles: ['6-6 3-1 2-1 5-4 3-0 6-5'],
        moves: ['play 6-6', 'draw', 'draw', 'play 6-5 right'],
        caption: 'With no 6, the player drew 3-0 and then 6-5, which had to be played.',
        scores: [0, 0],
      },
    },
    SCORING,
  ],
  rulings: [
    'House rules for Draw vary, so every detail of drawing here is our ruling. The options cover the common ones.',
    'A stalemate needs an empty boneyard as well: nobody can play, and nothing can be drawn.',
    ...SHARED_RULINGS,
  ],
};
