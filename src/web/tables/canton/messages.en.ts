import { counted } from '../../../core/language/english.ts';
import { messages } from '../../../core/language/message.ts';
import type { Person } from '../../../core/language/person.ts';

export const m = messages('canton.page', {
  /** Over the tiles of the last meld. */
  melded: ({ who, points }: { who: Person; points: number }) => `${who.name} melded ${points}`,
  melds: ({ count }: { count: number }) => counted(count, 'meld'),
});
