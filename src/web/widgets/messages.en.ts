import { messages } from '../../core/language/message.ts';

export const m = messages('web.widgets', {
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  loading: 'Loading…',
  notFetched: 'this could not be fetched. Check your network, and load the page again.',

  chat: 'Chat',
  nothingSaid: 'Nobody has said anything yet.',
  onlooker: ({ name }: { name: string }) => `${name} (watching)`,
  phrases: 'Quick phrases',
  message: 'Message',
  send: 'Send',
  openChat: 'Say something…',
  latest: ({ name, text }: { name: string; text: string }) => `${name}: ${text}`,

  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected: copy it from the menu.',
  share: 'Share',
  qrCode: "The link as a QR code, for a phone's camera",
  noLanguage: 'That language could not be fetched. Check your network, and load the page again.',
  showMore: ({ count }: { count: number }) => `Show more (${count})`,
  game: 'Game',
});
