import { messages } from '../../core/language/message.ts';

export const m = messages('games.pad', {
  whoWon: 'Who won the round?',
  whoWentOut: 'Who went out?',
  tie: 'Tie',
  blocked: 'Blocked',
  otherHands: "Opponents' pips",
  points: 'Points',

  /** `who` may be "Us", one name, or "Ann or Cy". */
  opens: ({ who }: { who: string }) => `To open: ${who}`,
  highestDoubleOpens: 'The highest double opens',
  nextSeatOpens: 'The next player opens',
});
