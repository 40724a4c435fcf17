import { messages } from '../../core/language/message.ts';

export const m = messages('client.puzzles', {
  title: 'Puzzles',
  looking: 'Looking for a position…',
  mistakeTask: 'From a match of yours, in which you went wrong here. Find the best move.',
  knownTask: 'You have seen this one, so it does not count.',
  themeTask: ({ theme }: { theme: string }) => `${theme}. One move is clearly best. Find it.`,
  ratedTask: ({ rating }: { rating: number }) => `Rated ${rating}. One move is clearly best. Find it.`,
  /** These five go before a move. */
  right: 'Right',
  wrong: 'Wrong',
  theAnswer: 'The answer',
  best: 'Best',
  instead: 'Instead',
  bestIs: ({ move }: { move: string }) => `Best is ${move}.`,
  notYours: ({ move }: { move: string }) => `Yours was not it. Best is ${move}.`,
  learnTitle: ({ game }: { game: string }) => `Learn ${game}`,
  learnCorner: 'one idea at a time',
  exampleCorner: 'an example',
  learnt: 'learnt',
});
