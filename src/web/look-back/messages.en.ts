import { messages } from '../../core/language/message.ts';

export const m = messages('web.look-back', {
  replay: 'Replay',
  review: 'Review',
  notOver: 'this match is not over yet.',
  searchFailed: 'the search could not be run on this device.',
});
