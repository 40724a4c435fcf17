import { messages } from '../../core/language/message.ts';

export const m = messages('all-fives', {
  name: 'All Fives',
  blurb: 'Score whenever the ends add up to a multiple of five.',
  spinnerHelp: 'the first double opens two more arms; without it, the game is Muggins',
});
