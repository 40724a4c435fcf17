import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('play-screen', {
  youAre: ({ who }: { who: Person }) => `you are ${who.name}`,
  hash: ({ hash }: { hash: string }) => `hash ${hash}`,
  mouseOn: 'The mouse is on.',
  mouseOff: 'The mouse is off, and selects text as usual.',

  roundOver: 'The round is over.',
  matchOver: 'The match is over.',
  passKeyboard: ({ who }: { who: Person }) => `Pass the keyboard to ${who.name}.`,
  yourTurn: 'Your turn',

  curtainTip: 'Everyone else looks away; then Enter shows your hand.',
  summaryTip: 'Scores add up from round to round. c turns these tips off and on.',

  howToLayDown: 'Press e to lay the hand down.',
});
