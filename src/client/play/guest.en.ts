import { messages } from '../../core/language/message.ts';
import type { PlayerKind } from '../../core/match/seats.ts';

export const m = messages('play.guest', {
  welcome: ({ game }: { game: string }) => `Welcome to a match of ${game}`,
  withNoName: ({ name }: { name: string }) => `With none, you are ${name}.`,

  askName: 'What is your name?',
  pickAnotherName: 'That is taken, or could pass for another. Please pick another name.',

  // Beside a name in the list of seats.
  you: 'you',
  theHost: 'the host',
  bot: ({ level }: { level: PlayerKind }) => `${level} bot`,

  startsWhenFull: 'Play starts when everyone is here.',
});
