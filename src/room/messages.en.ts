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
  notStarted: 'play starts when everyone has come.',
  cannotGoOn: 'the match cannot go on, because of a fault on the server.',
  movedOn: 'the match has moved on.',
});
