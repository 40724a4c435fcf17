import type { Guide } from '../shared/guide.ts';
import { twoStacks } from '../shared/guide.ts';
import { STACK_SIZE } from './rules.ts';
export const tsungShapGuide: Guide = {
  credit: 'Tsung Shap, "Disputing Tens", follows Stewart Culin\'s account of 1893.',

  brief: [
    'Each turn your top tile is turned up. Capture with it, or discard to an end.',
    'Pair: it is the twin of an end tile. That scores ten for each pip of both.',
    'Triplet: with two at one end, or both ends, it totals and scores 10, 20 or 30.',
    'A triplet that clears the row is a sweep: 40 more, and you go again.',
    'Miss a capture, and your opponent may claim it. The higher score wins.',
  ],

  sections: [
    {
      heading: 'The idea',
      text: 'Tsung Shap is the Chinese game that Canton comes from. Its 32 tiles have no blanks, and their ones and fours are red. There are two of every double, and of 6-5, 6-4, 6-1, 5-1 and 3-1. Each of the two players has a face-down stack of 16. On your turn your top tile is turned up, and you either capture with it or add it to an end of the row.',
    },
    {
      heading: 'A pair is the same tile twice',
      text: 'If your tile is the twin of an end tile, take both, and score ten for each of their pips.',
      example: {
        shuffles: twoStacks(STACK_SIZE, '6-6', '6-6'),
        moves: ['discard 6-6', 'pair 6-6'],
        caption: 'Two 6-6 have 24 pips, and score 240.',
        scores: [0, 240],
      },
    },
    {
      heading: 'A triplet makes a multiple of ten',
      text: "Your tile can take the last two at one end, or one from each end, if the three total 10, 20 or 30. You score the pips. Taking a row's only two tiles is a sweep: it scores 40 more, and you go again.",
      example: {
        shuffles: twoStacks(STACK_SIZE, '6-4 4-1', '3-2'),
        moves: ['discard 6-4', 'discard 3-2 right', 'triplet 4-1 ends'],
        caption: '5 + 10 + 5 is 20, and sweeps the row: 60.',
        scores: [60, 0],
      },
    },
    {
      heading: 'Claims, and the end',
      text: 'If you discard a tile that could have captured, your opponent may claim that capture, discard and all, and then has their usual turn. The round ends as soon as either stack is used up, and the higher score wins. Over several rounds the scores add up, and the players take turns to start.',
    },
  ],

  rulings: ['A sweep scores its 40 on top of its pips.'],
};
