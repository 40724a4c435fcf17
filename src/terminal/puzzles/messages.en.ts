import { messages } from '../../core/language/message.ts';

export const m = messages('puzzles', {
  seed: ({ seed }: { seed: string }) => `Seed ${seed}`,
  yourTurn: 'Your turn',

  tileTip: 'tile',
  moveTip: 'move',
  tryTip: 'try',
  answerTip: 'answer',
  nextTip: 'next puzzle',
  exampleTip: 'see an example',
  practiseTip: 'try it yourself',
  ideaTip: 'idea',
  gameTip: 'game',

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
