import { messages } from '../../core/language/message.ts';

export const m = messages('web.worker', {
  notStarted: 'the bots and the coach could not be started. Check your network, and load the page again.',
});
