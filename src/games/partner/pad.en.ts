import { messages } from '../../core/language/message.ts';

type Points = { points: number };

export const m = messages('partner.pad', {
  allHands: 'Pips in all hands',
  bonus: 'Bonus',
  capicua: ({ points }: Points) => `Capicúa +${points}`,
  chuchazo: ({ points }: Points) => `Chuchazo +${points}`,
  pass: ({ points }: Points) => `Pase corrido +${points}`,
  openingPassOnDouble: ({ points }: Points) => `Opening pass on a double +${points}`,
  openingPass: ({ points }: Points) => `Opening pass +${points}`,
  prize: ({ points }: Points) => `Prize +${points}`,
  notGiven: 'A bonus cannot win the match',
  backToNought: 'Both back to nought',

  // Who wins a blocked round, by the choices of that option.
  side: 'If blocked, the lighter pair wins.',
  hand: 'If blocked, the lightest hand wins.',
  blocker: 'If blocked, the blocker wins unless the next player holds less.',
});
