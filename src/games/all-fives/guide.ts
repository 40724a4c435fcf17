import type { Guide } from '../shared/guide.ts';

const DEAL = ['4-1 4-4 2-1 5-5 3-1 . . 1-1 4-3 5-1 5-0'];
const MOVES = ['4-1', '1-1 right', '4-4 left', '4-3 left', '2-1 right', '5-1 up', '5-5 up'];

export const allFivesGuide: Guide = {
  brief: [
    'Add a tile that matches an open end. If you cannot, draw until you can.',
    'After each play the ends are added up: a multiple of five is scored at once.',
    'A double at an end counts both its halves.',
    'The first double spins: with both its sides covered, it opens up and down.',
    "Go out first to score your opponents' pips too, to the nearest five.",
  ],

  sections: [
    {
      heading: 'The idea',
      text: 'All Fives is Draw with scoring as you go. Two players take seven tiles each from a double-six set; three or four take five, and four play in pairs. Match a tile to an open end, or draw until you can. The first to reach the target wins at once, even in the middle of a round.',
    },
    {
      heading: 'Counting the ends',
      text: 'After every play, add up the open ends. If they make a multiple of five, the player scores it. A lone tile counts its pips, so 5-5 and 6-4 both open for 10. A double at an end counts both its halves.',
      example: {
        options: { first: 1 },
        shuffles: DEAL,
        moves: MOVES.slice(0, 3),
        caption: '4-1 opened for 5. Now 4-4 and 1-1 count 8 + 2 and score 10, making 15.',
        scores: [15, 0],
      },
    },
    {
      heading: 'The spinner',
      text: 'The first double to be laid is the spinner. Once the line runs on from both its sides it counts nothing, and its own two ends open as further arms, up and down. An arm counts only once it is started. No later double spins. With --no-spinner the game is Muggins.',
      example: {
        options: { first: 1 },
        shuffles: DEAL,
        moves: MOVES,
        caption:
          'The 1-1 spins, and its up arm turns along the table. 3 + 2 + 10 scores 15, and the players stand at 35 to 15.',
        scores: [35, 15],
      },
    },
    {
      heading: 'The end of a round',
      text: "The first player out, or in a stalemate the side with the fewest pips, scores the opponents' pips, added up and rounded to the nearest five. A partner's pips are ignored. The winner opens the next round with any tile.",
    },
  ],

  rulings: [
    'If sides are level for the fewest pips in a stalemate, nobody scores.',
    "A last tile's count and the pips for going out count together, but a count that reaches the target ends the match before a stalemate is scored.",
  ],
};
