import { messages } from '../../core/language/message.ts';

export const m = messages('puzzles', {
  title: 'Puzzles',
  looking: 'Looking for a position…',
  mistakeTask: 'From a match of yours, in which you went wrong here. Find the best move.',
  knownTask: 'You have seen this one, so it does not count.',
  themeTask: ({ theme }: { theme: string }) => `${theme}. One move is clearly best. Find it.`,
  ratedTask: ({ rating }: { rating: number }) => `Rated ${rating}. One move is clearly best. Find it.`,
  seed: ({ seed }: { seed: string }) => `Seed ${seed}`,
  yourTurn: 'Your turn',
  /** These five go before a move. */
  right: 'Right',
  wrong: 'Wrong',
  theAnswer: 'The answer',
  best: 'Best',
  instead: 'Instead',
  bestIs: ({ move }: { move: string }) => `Best is ${move}.`,
  notYours: ({ move }: { move: string }) => `Yours was not it. Best is ${move}.`,

  tileTip: 'tile',
  moveTip: 'move',
  tryTip: 'try',
  answerTip: 'answer',
  nextTip: 'next puzzle',
  exampleTip: 'see an example',
  practiseTip: 'try it yourself',
  ideaTip: 'idea',
  gameTip: 'game',

  learnTitle: ({ game }: { game: string }) => `Learn ${game}`,
  learnCorner: 'one idea at a time',
  exampleCorner: 'an example',
  learnt: 'learnt',

  // Line mode.
  help: 'Type the number of a move, or the move itself. unseen lists the tiles that you have not seen, answer gives up, and quit leaves.',
  puzzleHeading: ({ title, seed }: { title: readonly string[]; seed: string | null }) =>
    `Puzzle: ${title.join(', ')}.${seed === null ? '' : ` Seed ${seed}.`}`,
  exampleHeading: ({ title }: { title: readonly string[] }) => `An example: ${title.join(', ')}.`,
  wrongMove: ({ move }: { move: string }) => `Wrong: ${move}.`,
  rightMove: ({ move }: { move: string }) => `Right: the best move is ${move}.`,
  answerMove: ({ move }: { move: string }) => `The answer: the best move is ${move}.`,
  bestMove: ({ move }: { move: string }) => `The best move is ${move}.`,
  chosenInMatch: ({ move }: { move: string }) => `In the match you chose: ${move}.`,
  lessonsIn: ({ game }: { game: string }) => `Lessons in ${game}:`,
  pickALesson: ({ next }: { next: number }) =>
    `Type the number of a lesson, or nothing for lesson ${next}. quit leaves.`,
  noSuchLesson: 'No lesson has that number.',
});
