import { messages } from '../../../core/language/message.ts';

export const m = messages('war.page', {
  /** Under a pile. `pile` is its name. */
  pile: ({ pile, count }: { pile: string; count: number }) => `${pile} ${count}`,
  showDown: ({ atStake }: { atStake: number }) => `Show Down! ${atStake} tiles at stake`,
});
