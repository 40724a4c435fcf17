import { messages } from '../../core/language/message.ts';

export const m = messages('multiplayer', {
  waitingRoom: 'waiting room',
  thePlayers: 'the players',

  sendLinkOrLine: 'Send each friend their own link, for any browser, or their own line, for a terminal.',
  sendLine: 'Send each friend their own line. They paste it into a terminal, and need nothing else.',
  fingerprint: 'The first time, ssh asks them to confirm this key:',
  timeLeft: ({ time }: { time: string }) => `${time} left`,

  wholeGroup: 'Whole group',
  qrTitleForGroup: 'The link for the whole group',
  qrTitle: ({ name }: { name: string }) => `For ${name}: point a phone's camera at this`,
  qrNotInAscii: 'A QR code cannot be drawn in ASCII.',
  qrNeedsRows: ({ rows }: { rows: number }) => `This QR code needs a window of ${rows} rows.`,

  sayField: 'Say:',
  said: ({ name, isOnlooker, text }: { name: string; isOnlooker: boolean; text: string }) =>
    `${name}${isOnlooker ? ' (watching)' : ''}: "${text}"`,
  phraseMenu: ({ phrases }: { phrases: readonly string[] }) =>
    phrases.map((phrase, index) => `${index + 1} ${phrase}`).join('  '),
  nothingSaid: ({ phrases }: { phrases: string }) => `Type say, and a message or a number: ${phrases}`,

  // What keys do.
  more: 'more',
  qrCode: 'QR code',
  anotherGuest: 'another guest',
  seatToBot: 'seat to a bot, or back',
  send: 'send',
  cancel: 'cancel',
  back: 'back',
  quit: 'quit',
});
