import type { Guide } from '../shared/guide.ts';

/** Seat 1 wins the cut, and so leads. */
const CUT = '6-6 0-0';

export const cantonGuide: Guide = {
  credit: 'Canton is by Fredrick Berndt, after the Chinese game Tsung Shap.',

  brief: [
    'Use one tile a turn. Only pip totals count; numbers need not match.',
    'Pair: your tile and one end tile total 12.',
    'Triplet: your tile and two at one end, or both end tiles, total 10, 20 or 30.',
    'A meld scores its total; you draw a tile and go again.',
    'Otherwise discard to either end of the row, and the turn passes.',
    'Run out of tiles, with none to draw, to score the pips in the other hands.',
  ],

  sections: [
    {
      heading: 'The idea',
      text: 'Canton is about adding, not matching. Tiles stand side by side in one row. On your turn you use one tile from your hand, either to take tiles off the ends of the row and score, which is called melding, or to add it to the row. Two, three or four play with a double-six set, and hold 7, 6 or 5 tiles. Everyone cuts a tile first, and the heaviest deals.',
    },
    {
      heading: 'A pair makes 12',
      text: 'If your tile and the tile at either end of the row have 12 pips between them, take it and score 12.',
      example: {
        shuffles: [CUT, '5-4 6-2 . . . . . 3-1'],
        moves: ['discard 5-4 left', 'discard 3-1 right', 'pair 6-2 right'],
        caption: '6-2 has 8 pips and 3-1 has 4: a pair, for 12.',
        scores: [12, 0],
      },
    },
    {
      heading: 'A triplet makes 10, 20 or 30',
      text: 'Your tile can also take two: the last two at one end, or one from each end. The three must total 10, 20 or 30, and that is what you score.',
      example: {
        shuffles: [CUT, '1-0 5-4 . . . . . 6-4 6-5'],
        moves: ['discard 1-0 left', 'discard 6-4 left', 'discard 5-4 right', 'triplet 6-5 ends'],
        caption: '6-5 takes both ends: 11 + 10 + 9 is a triplet, for 30.',
        scores: [0, 30],
      },
    },
    {
      heading: 'Going again, and discarding',
      text: 'After a meld you draw a tile, if the boneyard has one, and go again, so one meld can uncover the next. If you do not meld, you discard a tile to either end and the turn passes. That is where the skill lies: leave ends that few of the tiles you have not seen can use.',
    },
    {
      heading: 'The end of a round, and of the match',
      text: 'When you have no tiles and there are none to draw, you have dominoed: you score the pips in all the other hands, and a new round is dealt. The row scores nothing. The first player to reach the target wins at once, even in the middle of a round.',
    },
  ],

  rulings: [
    'The dealer also leads, and the deal moves on one seat each round.',
    'In the cut, tiles with equal pips are ranked by their larger half.',
    'You need not meld, and may discard to either end. Nobody can claim a meld that you miss.',
    'A discard draws nothing, unless it empties your hand while the boneyard lasts: then you draw one.',
    'The target is 700 for three players and 500 for four.',
  ],
};
