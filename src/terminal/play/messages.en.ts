import { messages } from '../../core/language/message.ts';
import type { Person } from '../../core/language/person.ts';

export const m = messages('play-screen', {
  youAre: ({ who }: { who: Person }) => `you are ${who.name}`,
  hash: ({ hash }: { hash: string }) => `hash ${hash}`,
  whileAway: 'While you were away',
  mouseOn: 'The mouse is on.',
  mouseOff: 'The mouse is off, and selects text as usual.',

  roundOver: 'The round is over.',
  matchOver: 'The match is over.',
  passKeyboard: ({ who }: { who: Person }) => `Pass the keyboard to ${who.name}.`,
  yourTurn: 'Your turn',
  layingDown: 'You lay the hand down…',
  drawing: 'Nothing fits, so you draw…',
  passing: 'You have no move, so the turn passes…',
  autoplayOn: 'Autoplay is on.',

  curtainTip: 'Everyone else looks away; then Enter shows your hand.',
  summaryTip: 'Scores add up from round to round. c turns these tips off and on.',

  paused: ({ cause }: { cause: string }) =>
    `Play is paused, as the match cannot be saved: ${cause}. Nothing is lost, and it goes on by itself.`,
  drawnTileFits: ({ tile }: { tile: string }) => `The tile that you just drew, ${tile}, fits.`,
  howToLayDown: 'Press e to lay the hand down.',
});
