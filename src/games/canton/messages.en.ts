import { messages } from '../../core/language/message.ts';

export const m = messages('canton', {
  name: 'Canton',
  blurb: 'Take tiles off the row by making 12, 10, 20 or 30.',
  usualTarget: '1,000 for two players, 700 for three, 500 for four',
  usualRounds: 'play to the target',
  drawAfterHelp: 'draw only after a meld, or after every play, which rewards skill more',

  missedMeld: ({ kind, tile, points }: { kind: 'pair' | 'triplet'; tile: string; points: number }) =>
    `missed meld: a ${kind} with ${tile} for ${points}`,
});
