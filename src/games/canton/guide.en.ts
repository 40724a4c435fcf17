import { messages } from '../../core/language/message.ts';

export const m = messages('canton.guide', {
  credit: 'Canton is by Fredrick Berndt, after the Chinese game Tsung Shap.',

  briefTurn: 'Use one tile a turn. Only pip totals count; numbers need not match.',
  briefPair: 'Pair: your tile and one end tile total 12.',
  briefTriplet: 'Triplet: your tile and two at one end, or both end tiles, total 10, 20 or 30.',
  briefMeld: 'A meld scores its total; you draw a tile and go again.',
  briefDiscard: 'Otherwise discard to either end of the row, and the turn passes.',
  briefOut: 'Run out of tiles, with none to draw, to score the pips in the other hands.',

  ideaHeading: 'The idea',
  idea: 'Canton is about adding, not matching. Tiles stand side by side in one row. On your turn you use one tile from your hand, either to take tiles off the ends of the row and score, which is called melding, or to add it to the row. Two, three or four play with a double-six set, and hold 7, 6 or 5 tiles. Everyone cuts a tile first, and the heaviest deals.',

  pairHeading: 'A pair makes 12',
  pair: 'If your tile and the tile at either end of the row have 12 pips between them, take it and score 12.',
  pairCaption: '6-2 has 8 pips and 3-1 has 4: a pair, for 12.',

  tripletHeading: 'A triplet makes 10, 20 or 30',
  triplet:
    'Your tile can also take two: the last two at one end, or one from each end. The three must total 10, 20 or 30, and that is what you score.',
  tripletCaption: '6-5 takes both ends: 11 + 10 + 9 is a triplet, for 30.',

  goingAgainHeading: 'Going again, and discarding',
  goingAgain:
    'After a meld you draw a tile, if the boneyard has one, and go again, so one meld can uncover the next. If you do not meld, you discard a tile to either end and the turn passes. That is where the skill lies: leave ends that few of the tiles you have not seen can use.',

  endHeading: 'The end of a round, and of the match',
  end: 'When you have no tiles and there are none to draw, you have dominoed: you score the pips in all the other hands, and a new round is dealt. The row scores nothing. The first player to reach the target wins at once, even in the middle of a round.',

  rulingDealer: 'The dealer also leads, and the deal moves on one seat each round.',
  rulingCut: 'In the cut, tiles with equal pips are ranked by their larger half.',
  rulingMissedMeld: 'You need not meld, and may discard to either end. Nobody can claim a meld that you miss.',
  rulingDraw: 'A discard draws nothing, unless it empties your hand while the boneyard lasts: then you draw one.',
  rulingTarget: 'The target is 700 for three players and 500 for four.',
});
