import { messages } from '../../../core/language/message.ts';
import type { Person } from '../../../core/language/person.ts';

export const m = messages('tsung-shap.page', {
  /** These two stand over tiles. */
  took: ({ who, points }: { who: Person; points: number }) => `${who.name} took ${points}`,
  turnedUp: ({ who }: { who: Person }) => `${who.name} turned up`,
  /** These two stand under a place, which is marked with the points. */
  pair: ({ pips }: { pips: number }) => `${pips} × 10`,
  sweep: ({ terms, bonus }: { terms: string; bonus: number }) => `${terms}, sweep ${bonus}`,
});
