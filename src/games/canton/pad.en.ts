import { messages } from '../../core/language/message.ts';

export const m = messages('canton.pad', {
  cut: 'The heaviest cut deals',
  nextSeatDeals: 'The next player deals',
  deals: ({ who }: { who: string }) => `To deal and lead: ${who}`,
});
