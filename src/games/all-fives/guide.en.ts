import { messages } from '../../core/language/message.ts';

export const m = messages('all-fives.guide', {
  briefPlaying: 'Add a tile that matches an open end. If you cannot, draw until you can.',
  briefCounting: 'After each play the ends are added up: a multiple of five is scored at once.',
  briefDoubles: 'A double at an end counts both its halves.',
  briefSpinner: 'The first double spins: with both its sides covered, it opens up and down.',
  briefGoingOut: "Go out first to score your opponents' pips too, to the nearest five.",

  ideaHeading: 'The idea',
  idea: 'All Fives is Draw with scoring as you go. Two players take seven tiles each from a double-six set; three or four take five, and four play in pairs. Match a tile to an open end, or draw until you can. The first to reach the target wins at once, even in the middle of a round.',
  countingHeading: 'Counting the ends',
  counting:
    'After every play, add up the open ends. If they make a multiple of five, the player scores it. A lone tile counts its pips, so 5-5 and 6-4 both open for 10. A double at an end counts both its halves.',
  countingCaption: '4-1 opened for 5. Now 4-4 and 1-1 count 8 + 2 and score 10, making 15.',
  spinnerHeading: 'The spinner',
  spinner:
    'The first double to be laid is the spinner. Once the line runs on from both its sides it counts nothing, and its own two ends open as further arms, up and down. An arm counts only once it is started. No later double spins. With --no-spinner the game is Muggins.',
  spinnerCaption:
    'The 1-1 spins, and its up arm turns along the table. 3 + 2 + 10 scores 15, and the players stand at 35 to 15.',
  endHeading: 'The end of a round',
  end: "The first player out, or in a stalemate the side with the fewest pips, scores the opponents' pips, added up and rounded to the nearest five. A partner's pips are ignored. The winner opens the next round with any tile.",

  rulingTie: 'If sides are level for the fewest pips in a stalemate, nobody scores.',
  rulingLastTile:
    "A last tile's count and the pips for going out count together, but a count that reaches the target ends the match before a stalemate is scored.",
});
