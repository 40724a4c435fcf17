import { messages } from '../../core/language/message.ts';

export const m = messages('war.guide', {
  briefBattle: 'Both turn a tile. The higher rank takes both: aces high, suits never count.',
  briefShowDown: 'A tie is a Show Down: three face down, one face up, and the higher takes all.',
  briefReshuffle: 'When your stack runs out, your winnings are shuffled into a new one.',
  briefGoal: 'Whoever owns all 52 wins. There are no decisions.',

  ideaHeading: 'The idea',
  idea: 'War is pure luck, for two, with 52 tiles that show playing cards. Each starts with a face-down stack of 26, and whoever comes to own all 52 wins. A game lasts about 277 battles, so the table can play it for you.',

  battleHeading: 'A battle',
  battle:
    'Chant "I, De, Clare, War" and turn a tile each. The higher rank takes both onto a pile of winnings. Aces are high, twos are low, and suits never count. When your stack runs out, your winnings are shuffled into a new one.',
  battleCaption: 'Your king beats their nine, so you own 27 tiles to their 25.',

  showDownHeading: 'A Show Down',
  showDown:
    'If the ranks are equal, each lays three tiles face down and turns a fourth. The higher takes all ten; another tie means another Show Down. Afterwards you may look at the face-down tiles, or leave them a mystery. A player with fewer than four tiles lays what they have, the last one face up.',
  showDownCaption: 'The eights tied. Their queen beats your four and takes all ten: you have 21, they have 31.',

  rulingReshuffle: 'Each player reshuffles on their own, when they need a tile, even in the middle of a Show Down.',
  rulingSkip: 'A player with no tile to lay is skipped, and their last face-up tile stands.',
  rulingDraw: 'If neither has a tile left and they are still tied, the game is a draw.',
});
