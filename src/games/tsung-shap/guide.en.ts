import { messages } from '../../core/language/message.ts';

export const m = messages('tsung-shap.guide', {
  credit: 'Tsung Shap, "Disputing Tens", follows Stewart Culin\'s account of 1893.',

  briefTurn: 'Each turn your top tile is turned up. Capture with it, or discard to an end.',
  briefPair: 'Pair: it is the twin of an end tile. That scores ten for each pip of both.',
  briefTriplet: 'Triplet: with two at one end, or both ends, it totals and scores 10, 20 or 30.',
  briefSweep: 'A triplet that clears the row is a sweep: 40 more, and you go again.',
  briefClaim: 'Miss a capture, and your opponent may claim it. The higher score wins.',

  ideaHeading: 'The idea',
  idea: 'Tsung Shap is the Chinese game that Canton comes from. Its 32 tiles have no blanks, and their ones and fours are red. There are two of every double, and of 6-5, 6-4, 6-1, 5-1 and 3-1. Each of the two players has a face-down stack of 16. On your turn your top tile is turned up, and you either capture with it or add it to an end of the row.',

  pairHeading: 'A pair is the same tile twice',
  pair: 'If your tile is the twin of an end tile, take both, and score ten for each of their pips.',
  pairCaption: 'Two 6-6 have 24 pips, and score 240.',

  tripletHeading: 'A triplet makes a multiple of ten',
  triplet:
    "Your tile can take the last two at one end, or one from each end, if the three total 10, 20 or 30. You score the pips. Taking a row's only two tiles is a sweep: it scores 40 more, and you go again.",
  tripletCaption: '5 + 10 + 5 is 20, and sweeps the row: 60.',

  claimsHeading: 'Claims, and the end',
  claims:
    'If you discard a tile that could have captured, your opponent may claim that capture, discard and all, and then has their usual turn. The round ends as soon as either stack is used up, and the higher score wins. Over several rounds the scores add up, and the players take turns to start.',

  rulingSweep: 'A sweep scores its 40 on top of its pips.',
});
