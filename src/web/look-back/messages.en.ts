import { messages } from '../../core/language/message.ts';

export const m = messages('web.look-back', {
  searchFailed: 'the search could not be run on this device.',
});
