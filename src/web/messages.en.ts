import { messages } from '../core/language/message.ts';

export const m = messages('web.app', {
  name: 'dominoes',
  refused: 'This link does not work',
  elsewhere: 'You are playing somewhere else',
  playHere: 'Play here instead',
  ended: 'The connection has ended',
  tryAgain: 'Try again',
  left: 'You have left the table',
  aboutComingBack: 'You can close this page. Your link keeps working for as long as the table is open.',
  comeBack: 'Go back to the table',
  broken: 'Something went wrong',
  aboutReloading: 'Part of the page could not be shown. Check your network and load it again: no move is lost.',
  reload: 'Load the page again',
  playAlone: 'Play alone, against bots',
});
