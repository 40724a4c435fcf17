import { messages } from '../../core/language/message.ts';

export const m = messages('web.widgets', {
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  loading: 'Loading…',

  chat: 'Chat',
  nothingSaid: 'Nobody has said anything yet.',
  onlooker: ({ name }: { name: string }) => `${name} (watching)`,
  phrases: 'Quick phrases',
  message: 'Message',
  send: 'Send',
});
