import { messages } from '../../core/language/message.ts';

type Command = { command: string };

export const m = messages('sessions', {
  sitDown: 'sit down',
  leave: 'leave',
  hosting: 'Hosting',
  opening: 'Opening the table…',
  noSeat: 'you have no seat in that match. Serve it again with: dominoes host --resume',
  review: 'Review',
  tooManyReviews: 'You have had many reviews in the last hour. Try again in a few minutes.',

  // What is printed when a match is left.
  alreadyOver: 'That match is already over.',
  seed: ({ seed }: { seed: string }) => `Seed: ${seed}`,
  dealAgain: ({ command }: Command) => `Deal it again: ${command}`,
  dealFromRecord: 'The deal came from the record, so the seed alone does not bring it back.',
  lookBack: ({ command }: Command) => `Look back at it: ${command}`,
  goOn: ({ command }: Command) => `Go on with it: ${command}`,
  firstTry: ({ command }: Command) => `Your first try, and its line to share: ${command}`,
  backToMenu: ({ command }: Command) => `Back to the menu: ${command}`,
  escGoesBack: 'At the table, Esc goes back without quitting.',
});
