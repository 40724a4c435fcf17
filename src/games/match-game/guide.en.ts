import { messages } from '../../core/language/message.ts';

export const m = messages('match-game.guide', {
  briefSets: 'One player collects A to 6, the other 8 to K, with a column for each rank.',
  briefTurned: 'A turned tile goes to whoever collects it, who pushes it into its column.',
  briefPush: 'That pushes a face-down tile out of the far end, which is turned in its turn.',
  briefGoal: 'The first to place all 24 wins. No choice changes the odds.',

  ideaHeading: 'The idea',
  idea: 'Match, or "2 Player Match", is a race of pure luck with tiles that show playing cards. The sevens and jokers are set aside. Each player has 24 of the rest face down, in six columns of four, and tries to fill each column with one rank.',

  setUpHeading: 'Before the race',
  setUp:
    'Seat 1 calls red or black, and a tile from those set aside settles the toss. Its winner chooses the higher set, 8 to K, or the lower, A to 6. Each player then picks the top or the bottom as the end that they will always feed tiles in from.',

  pushingHeading: 'Pushing tiles',
  pushing:
    'The winner of the toss takes a face-down tile from either end of one of their columns, leaving a gap, and turns it. A turned tile goes to whoever collects its rank. They push it face up into its column, and a face-down tile comes out at the far end. That one is turned, and so on. The first to place all 24 wins.',
  pushingCaption: 'The 3 of hearts left a gap, went in as 1 tile placed, and pushed out a king for the other player.',

  rulingCall: 'Seat 1 makes the call.',
  rulingJoker: 'A joker has no colour, so in the toss the next tile is turned.',
  rulingGap: 'A push into the column with the gap fills it and pushes nothing out. That player turns a new tile.',
});
