import { messages } from '../core/language/message.ts';

export const m = messages('web.app', {
  name: 'dominoes',
  refused: 'This link does not work',
  elsewhere: 'You are playing somewhere else',
  playHere: 'Play here instead',
  ended: 'The connection has ended',
  tryAgain: 'Try again',
  broken: 'Something went wrong',
  aboutReloading: 'Part of the page could not be shown. Check your network and load it again: no move is lost.',
  reload: 'Load the page again',
});
