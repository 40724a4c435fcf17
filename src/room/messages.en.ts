import { messages } from '../core/language/message.ts';

export const m = messages('room', {
  // The chat's fixed phrases.
  goodPlay: 'Good play',
  yourMove: 'Your move',
  thanks: 'Thanks',
  oops: 'Oops',
  oneMoment: 'One moment',
  goodGame: 'Good game',

  noSuchCommand: 'there is no such command.',
  notYourMove: 'that move was not yours.',
  notYourTurn: 'it is not your turn.',
  movedOn: 'the match has moved on.',
});
