import { messages } from '../../core/language/message.ts';
import type { Edge } from './board.ts';

export const m = messages('match-game', {
  name: 'Match',
  blurb: 'Race to sort card tiles into columns. Pure luck.',

  mustCall: 'the toss comes first: "call red" or "call black"',
  mustChoose: 'the winner of the toss must pick a set: "choose higher" or "choose lower"',
  mustFeed: 'each player must pick a feeding end: "feed top" or "feed bottom"',
  mustReveal: 'no tile is waiting, so one must be turned, as in "reveal 3 top"',
  mustPush: 'the turned tile must go into its column: "push"',
  faceUp: ({ edge, column }: { edge: Edge; column: number }) =>
    `the ${edge} tile of column ${column} is already face up`,
});
