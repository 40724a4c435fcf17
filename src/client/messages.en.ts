import { messages } from '../core/language/message.ts';

export const m = messages('client', {
  noLongerAtMatch: 'you are no longer at that match.',
});
