import { messages } from '../../core/language/message.ts';

export const m = messages('fives-and-threes.guide', {
  briefPlaying: 'Add a tile that matches an open end. If you cannot, knock. Nobody draws.',
  briefCounting: 'Add the two ends; a double counts both its halves.',
  briefPegging: 'Peg 1 for each five, if five divides the count, and 1 for each three likewise.',
  briefScores: 'So 3 and 5 score 1; 6 and 10, 2; 9, 3; 12 and 20, 4; 18, 6; and 15 scores 8.',
  briefFinish: 'Chipping out is worth 1 more. The target must be hit exactly.',

  ideaHeading: 'The idea',
  idea: 'Fives and Threes is the game of British pub leagues. Two players take seven tiles each from a double-six set; three or four take five, and four play in pairs. Any tile opens, and the opening moves on a seat each round. Match a tile to an end, or knock. There is no drawing and no spinner.',
  countingHeading: 'Fives and threes',
  counting:
    'After every play, add the two ends; a double at an end counts both its halves. If five divides the count, peg one for each five. If three does, peg one for each three. So 3 and 5 score 1, 6 and 10 score 2, 9 scores 3, 12 and 20 score 4, 18 scores 6, and 15 scores 8.',
  countingCaption: '6-6 opened with 12, for 4. Then 12 + 3 made 15, three fives and five threes, for 8.',
  endHeading: 'The end of a round',
  end: 'The tile that ends a round by chipping out scores one more; in pairs, both partners must be out. A stalemate scores nothing, and pips in hand never count.',
  finishHeading: 'The exact finish',
  finish:
    'The target must be hit exactly, and wins at once. A move that would pass it stands, but scores nothing at all, not even its point for chipping out. On the board, the solid peg is your score, and the o is where it stood when the round began.',
  finishCaption: 'In a game to 7 the first player pegs 4, and the second cannot peg 8.',
});
