import { messages } from '../../core/language/message.ts';

export const m = messages('fives-and-threes', {
  name: 'Fives and Threes',
  blurb: 'The pub game: peg the fives and threes in the ends.',
  targetHelp: 'the score that must be hit exactly',
});
