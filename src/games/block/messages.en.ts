import { messages } from '../../core/language/message.ts';

export const m = messages('block', {
  name: 'Block',
  blurb: 'Match the ends of the chain and go out first.',
  drawName: 'Draw',
  drawBlurb: 'Like Block, but when you are stuck you draw.',
  usualTarget: '100, or 5 with --scoring games',
  usualSet: 'the smallest of 6, 9 and 12 that holds the deal',
  scoringHelp: "score the pips left in opponents' hands, or one point a round",
});
