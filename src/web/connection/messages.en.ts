import { messages } from '../../core/language/message.ts';

export const m = messages('page-connection', {
  checking: 'Checking your link…',
  reconnecting: 'The connection is lost. Connecting again…',
  offline: 'You are offline. This page will connect again by itself.',
  unreachable: 'The table cannot be reached: check your network, or ask whoever sent the link if it is still open.',
  seatJustTaken: 'Someone has just taken that seat. Pick another.',
  noSeatLeft: 'Every seat is taken. If one of them is yours, ask the host for your own link.',

  // Refusals of a command.
  notConnected: 'this page is no longer connected.',
  unconfirmed: 'the connection was lost before the server answered. Check whether that was done.',
});
